"""People go and places stay. In each sample, what is in braces must become [name]."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from heardhere.privacy.model import Entity
from heardhere.text.marks import PLACEHOLDER
from heardhere.work.workers import Workers


def spoken(sample):
    return re.sub("[{}]", "", sample)


def expected(sample):
    return re.sub(r"\{.*?\}", "[name]", sample)


@pytest.mark.parametrize(
    "sample",
    [
        "I asked {Doreen} and she asked Mr. {Plum}.",
        "{Oluwaseun} drove, and {Nkechi Obi}'s mother fed us.",
        "me and {shawna} went with {kevin obrien} to see mrs {good}.",
        "WE WENT WITH {BRANDON} AND HE PAID FOR IT.",
        "My brother {Will} drives. {Will} says it will rain. Will you come?",
        "My daughter {Hope} loves it. {Hope} is nine. I hope so. Hope you like it.",
        "I talked to {Mark} and {Mark} says so. Mark my words, it left a mark.",
        "my neighbor {bill} paid the bill.",
        "me and {jodi} and {kayla} went. {chase} went too, with {amber}, so we had to chase them.",
        "we see {chuck} and {dot} and them, and {pat} at the town hall, or her husband {rob}.",
        "i went fishing with {buck} and {gene} last week. then {jack} came",
        "WHAT DO YOU LIKE ABOUT HARLOW FALLS? THE BILL IS TOO HIGH. {SUE} AND {RAY} CAME BY.",
        "rich people rob you blind. its ten miles, and i drew a map. theres a chip in the window",
        "she gave me a pat on the back and a rose. i have faith and joy in my heart",
        "{Cook} told me so. {Brown} was the foreman. Wood was cheap. Ask {Tiny} or {Slim}.",
        "The {Smith-Joneses} live off Ford, by the corner of Main and Chestnut.",
        "Dr. {Park} walks in Dunmore Park, and we park by the park.",
        "That was Reverend {J. L. Ware}, with {Maddie K}. and {TJ}.",
        "It was {Ludwig van Houten} and {Min-ho Park} and {Siobhán O’Rourke}.",
        "The {Millers} and the {Tolliver} boys came.",
        "Everybody calls him {Peanut}.",
        "It is spelled {M-E-L-I-N-D-A}.",
        "He sold it to {Buck Vandersloot}.",
        "Mayor {Tibbets} met {Mary Hill} on Cedar Hill.",
        "We stayed over at {Linda}'s for Thanksgiving.",
        "We eat at Gino's, and get bread from Rosa's Bakery.",
        "They go to Martha Reed Elementary on Jackson street, near St. Anne's.",
        "We moved to Marion from Charlotte in April.",
        "I shook hands with Jimmy Carter, and my father voted for Eisenhower.",
        "We shop at Walmart and Lowe's, and the Baptists run the Christmas drive.",
        "There were five Black families, and my father was a miller.",
        "It was {Tuck} that paid, with my friend {Grace Park} and my cousin {Jesus}.",
        "Foster homes for the kittens would help, and the Lutherans do the coats.",
        "Necesitamos una biblioteca para los niños, dice {Marisol}.",
        "Summer camps are full. Art classes would help. Grant money ran out.",
        "It was O.K. Old Man {Voss} drove up in a Ford, for heaven's sake, like the Dean of Men.",
        "Hitler said so, and Eisenhower told them no.",
        "That sounds like {June}. She did the same. I wrote to {Roae}, and {Jordan Hancock} too.",
        "The {Castellanos} kept that place, and the {Murrays} ate at Taco Bell.",
        "Ask miss {faith}. We moved from Sharon.",
        "{Lincoln} is my nephew, and {August} is four. {Dallas} drove Aunt {Bee} to {Jims} house.",
        "{Michael Jordan} is my neighbor. {Sarah} high fived him. I got it from {Barnes}.",
        "{Brooklyn} goes to daycare and {Phoenix} is in kindergarten. Ask {Grace} at the library.",
        "{SUE}: Me too. {Hope}: Not me. {Pat}_Female_48 agreed.",
        "{Herb} at the shop knows. {Barb} and the kids came. Rusty pipes leak. Chase the dog.",
        "It was {Swede Olson} and {Lefty Carr}, out at the {Sutley} place.",
        "{Mo}'s grandson came, so me and {will} priced it. My Mom's brother paid.",
        "We shared it with the {Roys} under Reagan. Open St. Anne's back up.",
        "{Harold Varney} farmed. You went to {Varney}'s and filled his silo.",
        "What Do You Hope For In The Park?",
        "I want a Chick-fil-A. {Logan} does too.",
        "I knew {Reece} [{Bassey}?], and there was a {Green} fellow too.",
        "{Robert Owen} and {Barbara Ward} liked John Wayne, Mark Twain and Susan B. Anthony.",
        "Tell me about {RD Smith}, and {Skipper Fields}, and the {St. Pierre} boys.",
        'That was {Harold} "{Dutch}" {Tolman}. I work with {Jordan}.',
        "Up there is {Glendora Cutlip}'s house.",
        "It was {Season Tolman}. {Young Tolman} came, with {bill Tolman}. This guy {Tolman} paid.",
        "They bill Medicare, and we had to mark Tolman Road closed.",
        "Superintendent {Pepper} spoke to Mayor {Fish} about the Major League.",
        "We went with {Harold Stone}. The {Stones} had a farm, and we ate at {Stones} often.",
        "She was a {Bland}, and he married a {Pike}. Mom was a Baptist. She was a Teacher.",
        "The {Wilsons} were on one side, and the {Rhodes} on the other.",
        "{Rich} plows for us. {Chip} fixed it. Rich soil helps us.",
        "My grandmother was Dutch, and a good Christian woman. My son {Christian} is not.",
        "I hauled milk for Oakhurst. Oakhurst was decent to us.",
        "She wants to transfer to Howard, and he works at Tyson.",
        "We had Harris Motor Lines and Austin Heating, on Holloway Sreet by Tolman Cemetary.",
        "I voted for Bush. It was back when Reagan was in, or when Kennedy was shot.",
        "Mr. {Bush} ran for the board, and I voted for {Bush}. I voted for {Johnson} too.",
        "Hurricane Floyd took it. When Floyd hit, we left. After the hurricane {Doreen} left.",
        "He went to Pratt and Whitney with {Tolman} and {Whitney}.",
        "we sold it to {buck neuenschwander}, and {carol powers} is glad. mr {b} is from new york.",
    ],
)
def test_people_are_hidden_and_the_rest_stays(shown, sample):
    assert shown(spoken(sample)) == expected(sample)


@pytest.mark.parametrize(
    "source",
    [
        {"speaker": "QUILLAN BRASK"},
        {"header": ["TO12", "Quillan Brask_Male_48_White"]},
        {"header": ["Name: quillan brask"]},
        {"path": "2017/Quillan Brask interview FINAL.docx"},
        {"path": "Quillan Brask/part 1.docx"},
    ],
)
def test_a_name_from_outside_the_speech_is_hidden_however_it_is_typed(shown, source):
    sample = "Ask for {brask}. It says {QUILLAN} on the door, or {Quilan}, in Brask Park."
    assert shown(spoken(sample), **source) == expected(sample)


def test_a_town_in_a_forms_title_is_no_person(shown):
    text = "I came to live in Marlys, and Marlys has been good to me."
    others = ["Marlys Heart & Soul Story Gathering Form", "Marlys Voices Survey"]
    assert shown(text, header=others) == text


def test_a_speakers_name_does_not_take_a_town_from_the_others(shown, interview):
    others = [interview("We moved to Corliss. I live in Corliss.", path=f"{n}.docx") for n in "abc"]
    text = "I grew up in Corliss. My name is Corliss too."
    assert shown(text, *others, speaker="Corliss") == "I grew up in Corliss. My name is [name] too."


def test_a_label_outranks_fame(shown, interview):
    other = interview("Hello.", path="b.docx", speaker="Jimmy Carter")
    assert shown("I met Jimmy Carter.", other) == "I met [name]."


@pytest.mark.parametrize("status", ["interview", "withheld"])
def test_other_interviews_show_who_is_a_person(shown, interview, status):
    other = interview("Hello.", path="b.docx", speaker="Zorvath Quill", status=status)
    assert shown("So then zorvath told me.", other) == "So then [name] told me."


def test_the_name_of_a_copy_counts(shown, interview):
    copy = interview(path="Quillan Brask.docx", status="duplicate", original_id="talk.docx")
    assert shown("Ask for brask.", copy) == "Ask for [name]."


def test_other_interviews_show_what_is_a_place(shown, interview):
    others = [interview("We moved to Tarrow. I live in Tarrow.", path=f"{n}.docx") for n in "abc"]
    assert shown("Tarrow has been good to us.", *others) == "Tarrow has been good to us."


def test_one_interviews_label_does_not_eat_anothers_words(shown, interview):
    names = ("Hope Brown", "Will Church", "Mark Park")
    others = [interview("Hello.", path=f"{name}.docx", speaker=name) for name in names]
    text = "Hope is all we have. Brown water runs past the Church. Will it mark the Park?"
    assert shown(text, *others) == text


@pytest.mark.parametrize("names", ["hide", "keep"])
@pytest.mark.parametrize(
    ("detail", "mark"),
    [
        ("(814) 555-0177", "[phone number]"),
        ("814.555.0142 ext. 12", "[phone number]"),
        ("555-0142", "[phone number]"),
        ("+44 20 7946 0958", "[phone number]"),
        ("five five five, oh one four two", "[phone number]"),
        ("jo.ray52@example.com", "[e-mail address]"),
        ("jo dot ray at example dot com", "[e-mail address]"),
        ("418 Pennywhistle Hollow Lane, Apt. 3", "[address]"),
        ("62 north elm st", "[address]"),
        ("PO Box 114", "[address]"),
        ("facebook.com/jo.ray.52", "[link]"),
        ("https://example.org/~jo?x=1", "[link]"),
        ("@jo_ray52", "[link]"),
        ("078-05-1120", "[ID number]"),
    ],
)
def test_contact_details_are_always_hidden(shown, detail, mark, names):
    assert shown(f"Write down {detail} for me.", names=names) == f"Write down {mark} for me."


@pytest.mark.parametrize(
    "text",
    [
        "In 1965 Main Street had 500-1000 shoppers, from 1950-1970.",
        "It is 2 blocks down Main Street, on a 4 lane road, and cost $1,250,000.",
        "We close at 5:30. Testing one two three four five six seven.",
        "My social security is 1200 a month, and it is all on amazon.com or irs.gov.",
        "Take Route 6 West Road to the 20 mile trail.",
    ],
)
def test_other_numbers_stay(shown, text):
    assert shown(text) == text


def test_the_lists_in_the_settings(shown):
    text = "Tuck said to tuck it in at Carver Park. Ask Jane Abbott, or the big kahuna."
    lists = {"hide": ["Tuck", "Carver", "Big Kahuna"], "keep": ["jane abbott", "Carver Park"]}
    result = "[name] said to tuck it in at Carver Park. Ask Jane Abbott, or the [name]."
    assert shown(text, **lists) == result
    assert shown(text, names="keep", **lists) == result


@pytest.mark.parametrize("names", ["hide", "keep"])
def test_entities_are_the_places_and_organisations_that_stay(redact, interview, names):
    answer = (
        "Doreen walks in the Millrace Park, shops at Haskell's Hardware and moved to Denver. "
        "She is a Methodist. She lives at 12 Alder Street."
    )
    assert redact(interview(answer), names=names).interviews[0].entities == (
        Entity("Denver", "place"),
        Entity("Haskell's Hardware", "organisation"),
        Entity("Millrace Park", "place"),
    )


def test_typed_text_is_redacted_with_what_the_interviews_showed(redact, interview):
    redaction = redact(interview("Hello.", speaker="Zorvath Quill"))
    assert redaction.redact("As zorvath and Mrs. Lee say,\nfix Elm Street.") == (
        "As [name] and Mrs. [name] say,\nfix Elm Street."
    )
    assert redaction.redact("Northgate") == "Northgate"


def test_a_change_redoes_only_the_interviews_that_it_bears_on(redact, interview, tmp_path):
    first, second = interview("Ask Tuck."), interview("We like the pool.", path="b.docx")
    redact(first, second, workers=Workers(tmp_path))
    before = set(tmp_path.glob("*/[0-9a-f]*"))
    redact(first, second, workers=Workers(tmp_path), hide=["Tuck"])
    assert len(set(tmp_path.glob("*/[0-9a-f]*")) - before) == 1


PIECES = st.sampled_from(
    [
        *("Mr.", "Dr", "St.", "J.", "I", "A", "van", "my", "son", "the", "at", "and", "Will", "é"),
        *("Ann", "ann's", "Park", "Street", "O’Neil", "İ", "ß", "李", "e\u0301", "12", "555-0142"),
        *("-", ",", ".", "?", "'", "&", "@", "_", "(", "[removed]", "a@example.com", "😀"),
    ]
)
SPEECH = st.lists(st.tuples(PIECES, st.sampled_from([" ", " ", ""])), min_size=1, max_size=14).map(
    lambda pairs: " ".join("".join(piece + gap for piece, gap in pairs).split())
)


@given(SPEECH, SPEECH)
def test_only_placeholders_are_added_and_the_rest_is_word_for_word(shown, text, header):
    result = shown(f"So {text}", header=[header], speaker=header)
    pattern = ".+".join(map(re.escape, PLACEHOLDER.split(result)))
    assert re.fullmatch(pattern, f"So {text}")


@given(SPEECH, SPEECH, st.sampled_from([str.lower, str.upper, str.title]))
def test_a_speakers_full_name_and_number_never_survive(shown, before, after, case):
    text = f"{before} so {case('zorvath quillan')} on 814-555-0177 so {after}"
    result = shown(text, speaker="Zorvath Quillan").lower()
    assert not re.search("zorvath|quillan|0177", result)


@given(SPEECH, SPEECH)
def test_a_word_on_the_hide_list_never_survives(shown, before, after):
    assert "lantern" not in shown(f"{before} lantern {after}", hide=["lantern"], names="keep")


def test_a_people_is_no_place_and_a_country_no_organisation(redact, interview):
    own = interview("The food is Guatemalan, in Guatemalan style. I worked for the U.S for years.")
    assert redact(own).interviews[0].entities == (Entity("U.S.", "place"),)


def test_a_lower_case_question_hides_the_name_that_it_ends_with(shown):
    header = ["Name: Bill Hutchins"]
    assert shown("what would you change bill", header=header) == "what would you change [name]"
    assert shown("can you pay the water bill", header=header) == "can you pay the water bill"


@pytest.mark.parametrize(
    ("said", "left"),
    [
        ("Yes, four eighteen Sycamore Lane.", "Yes, [address]."),
        ("we are at twelve pond road now", "we are at [address] now"),
        ("I'm in Maple Court apartment 4B.", "I'm in Maple Court [address]."),
        ("my email is jo.r at frontiernet.net", "my email is [e-mail address]"),
        ("Find me on Facebook as Busy Needles.", "Find me on Facebook as [link]."),
        ("It's 555 0190.", "It's [phone number]."),
        ("They made 250 1957 models.", None),
        ("We got an apartment 20 years ago.", None),
        ("In nineteen sixty Main Street had twenty two Elm Street families.", None),
    ],
)
def test_contact_details_as_people_say_them(shown, said, left):
    assert shown(said) == (left or said)


def test_the_hide_list_covers_a_family(shown):
    assert shown("We shop at the Walmarts.", hide=["Walmart"]) == "We shop at the [name]."
