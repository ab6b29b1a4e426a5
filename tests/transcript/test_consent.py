import pytest

from heardhere.errors import HeardHereError
from reading import workbook
from talks import FERRY, ORCHARD, labelled, read, read_one

GROUP = [
    "Bram: What has got harder for you all?",
    "Odile: My heating bill doubled and I sleep in the kitchen.",
    "I have not told my children that.",
    "Ines: For me it is finding anybody to pick the apples.",
    "Bram: And what would you pay for first?",
    "Will: I would keep the library open late.",
    "OV: I want storm windows for my trailer.",
]


@pytest.mark.parametrize(
    "line",
    [
        "Release No",
        "Release: N",
        "Release: not signed and no name given",
        "No release or name",
        "Interviewer: Bram Kessel   Release: N",
        "Release signed? Y / N  N",
        "NO RELEASE",
        "Odile Voss (no release)",
        "Odile Voss - did not sign the release",
        "Release signed: no",
        "Release form signed? No",
        "Consent - declined",
        "Consent: not yet",
        "Consent: pending",
        "Release: Yes / No",
        "Release: ☐ Yes ☒ No",
        "Release?",
        "Release\nNo",
        "Needs release",
        "DO NOT PUBLISH",
        "OK to publish: no",
        "Do you consent to being quoted? No",
        "(She told me afterwards that she does not give permission for us to use this.)",
    ],
)
@pytest.mark.parametrize("labels", [("", ""), ("Q: ", "A: ")])
def test_no_release_in_the_header_withholds(town, line, labels):
    transcript = read_one(town, "KV07", line, *labelled(FERRY, *labels))
    assert transcript.status == "withheld"
    assert "withheld" in transcript.problem


@pytest.mark.parametrize(
    "line",
    [
        "Release Yes",
        "Release: Y",
        "Release signed",
        "Signed release on file",
        "Consent (Y/N): Y",
        "Release: ☒ Yes ☐ No",
        "Consent: yes, no restrictions",
        "Consent: verbal",
        "Interview No. 4, release yes",
        "Will Voss, release signed",
        "Release: yes    Photo: no",
        "Topic: no press release yet",
        "No part may be published without written permission.",
        "Names are not recorded, and the release that each person signs is kept at the library.",
        "Please do not use pencil",
        "Do you consent to being quoted? Yes",
    ],
)
def test_a_release_lets_it_through(town, line):
    assert read_one(town, "KV07", line, *labelled(FERRY)).status == "interview"


@pytest.mark.parametrize("line", ["Release: yes, but no names", "Release on file, first name only"])
def test_a_release_without_their_name_holds_only_while_names_are_hidden(town, line):
    assert read_one(town, line, *labelled(FERRY)).status == "interview"
    town.settings('[privacy]\nnames = "keep"')
    assert read(town)["talk.docx"].status == "withheld"


def test_talk_of_permission_is_no_refusal(town):
    talk = ["Why did the stall close?", "No permission from the council.", *FERRY]
    assert read_one(town, *talk).status == "interview"


@pytest.mark.parametrize("name", ["Odile_NO RELEASE.txt", "OdileNoRelease.txt", "No consent/O.txt"])
def test_a_refusal_in_a_file_name_withholds_every_copy(town, name):
    town.add(name, *labelled(FERRY))
    town.add("fuller.docx", *labelled(FERRY + ORCHARD))
    found = read(town)
    assert [t.status for t in found.values()] == ["withheld"] * 2
    assert name in found["fuller.docx"].problem


@pytest.mark.parametrize(
    ("consent", "status"),
    [
        *[(yes, "interview") for yes in ("", "yes", "Y", "TRUE", "x", "signed 5/23")],
        *[(no, "withheld") for no in ("no", "N", "FALSE", "0", "not signed", "ask Bo", "?")],
    ],
)
def test_consent_in_the_details_sheet(town, consent, status):
    (town.corpus / "details.csv").write_text(f"File,Consent,Status\ntalk,{consent},interview\n")
    assert read_one(town, *labelled(FERRY)).status == status


def test_a_mistyped_name_beside_a_refusal_stops_the_run(town):
    (town.corpus / "details.csv").write_text("File,Consent\nOdile Vos.docx,no\n")
    with pytest.raises(HeardHereError, match=r"Odile Voss\.docx"):
        read_one(town, *labelled(FERRY), name="Odile Voss.docx")


def test_a_refusal_that_names_no_file_stops_the_run(town):
    (town.corpus / "details.csv").write_text("File,Consent\ntalk.docx,yes\n,no\n")
    with pytest.raises(HeardHereError, match="Row 3"):
        read_one(town, *labelled(FERRY))


def test_a_survey_row_needs_its_consent(town):
    (town.corpus / "survey.csv").write_text(
        "Consent,What do you love about the town?\nYes,The lake at dawn\nNo,The pier\n,The fair\n"
    )
    assert [t.status for t in read(town).values()] == ["interview", "withheld", "withheld"]


@pytest.mark.parametrize(
    "line",
    [
        "Present: Ines Tarrow, Odile Voss (no release), Will Pike",
        "Present: Ines Tarrow (release yes), Odile Voss (release no), Will Pike",
        "No release: Odile Voss",
        "Release: yes, except Odile Voss",
        "Odile Voss did not sign a release",
    ],
)
def test_one_speaker_of_a_group_is_withheld(town, line):
    transcript = read_one(town, "Harbour circle", line, *GROUP)
    assert transcript.status == "interview"
    assert "\n".join(turn.text for turn in transcript.turns if turn.withheld).split("\n") == [
        GROUP[1].removeprefix("Odile: "),
        GROUP[2],
        GROUP[6].removeprefix("OV: "),
    ]


@pytest.mark.parametrize(
    "lines",
    [
        ["Odile Voss (no release)", *(line.partition(": ")[2] or line for line in GROUP)],
        ["Odile Voss (no release)", *GROUP, "Woman: I agree with that."],
        ["Odile Voss (no release)", *GROUP, *FERRY, *ORCHARD],
        ["Margit Oss (no release)", *GROUP],
        ["No release", *GROUP],
    ],
)
def test_a_group_whose_speakers_cannot_be_told_apart_is_withheld_whole(town, lines):
    assert read_one(town, *lines).status == "withheld"


def test_a_speakers_refusal_reaches_the_copy_that_is_kept(town):
    town.add("first.txt", "Odile Voss (no release)", *GROUP)
    kept = read_one(town, *GROUP, f"Bram: {ORCHARD[0]}", f"Ines: {ORCHARD[1]}")
    assert kept.status == "interview"
    assert any(turn.withheld and "heating" in turn.text for turn in kept.turns)


@pytest.mark.parametrize(
    "note",
    [
        "Note: Odile called on April 9 and does not want her interview used.",
        "(She asked us to take it down.)",
        "Note: changed her mind, wants out",
        "[Withdrew from the project in May]",
        "Odile rang Tuesday and asked us to delete the recording.",
    ],
)
@pytest.mark.parametrize("at_the_top", [True, False])
def test_a_later_change_of_mind_withholds_until_a_person_settles_it(town, note, at_the_top):
    lines = [note, *labelled(FERRY)] if at_the_top else [*labelled(FERRY), note]
    transcript = read_one(town, "KV07", *lines)
    assert transcript.status == "withheld"
    assert "under Consent in the details sheet" in transcript.problem
    town.add("details.csv", "File,Consent\ntalk.docx,yes")
    assert read(town)["talk.docx"].status == "interview"


@pytest.mark.parametrize(
    ("question", "answer", "status"),
    [
        ("Is it okay if we use your words on our website?", "No, I'd rather not.", "withheld"),
        ("Can we share your story with the council?", "Um, no.", "withheld"),
        ("Do you mind if we use your words?", "I'd prefer you didn't.", "withheld"),
        ("Anything else?", "You can listen, but I don't want any of this published.", "withheld"),
        ("Anything else?", "Please don't use this interview.", "withheld"),
        ("Do you mind if we use your words?", "No.", "interview"),
        ("Is it okay if we use your words?", "No problem.", "interview"),
        ("Is it okay if we use your name?", "No.", "interview"),
        ("And the old sign?", "She asked us to take it down, and now she wants out.", "interview"),
    ],
)
def test_a_refusal_in_the_conversation(town, question, answer, status):
    assert read_one(town, *labelled([question, answer, *FERRY])).status == status


def test_a_spoken_refusal_in_a_group_withholds_its_speaker(town):
    transcript = read_one(town, *GROUP, "Ines: Will, I don't want any of this published.")
    assert {turn.speaker for turn in transcript.turns if turn.withheld} == {"Ines"}


@pytest.mark.parametrize(
    ("header", "allows", "refuses"),
    [
        ("Signed?", "Y", "N"),
        ("Do not publish", "", "x"),
        ("No release", "", "✓"),
        ("Withdrawn?", "no", "yes"),
        ("Consent withdrawn", "FALSE", "2026-06-02"),
        ("Notes", "lovely garden", "rang on Monday and does not want his interview used"),
    ],
)
def test_other_columns_in_which_people_record_a_refusal(town, header, allows, refuses):
    town.add("006.txt", *labelled(FERRY))
    town.add("007.txt", *labelled(ORCHARD))
    town.add("details.csv", f"File,{header}\n6,{allows}\n7,{refuses}")
    assert [t.status for t in read(town).values()] == ["interview", "withheld"]


def test_a_refusal_on_a_later_tab_of_the_details_sheet(town):
    town.add("a.txt", *labelled(FERRY))
    town.add("b.txt", *labelled(ORCHARD))
    may = [("File", "Date", "Release"), ("a", "2026-05-03", "yes")]
    tabs = workbook(may, [("Files", "Count"), ("all", 2)], [("File", "Release"), ("b", "no")])
    (town.corpus / "details.xlsx").write_bytes(tabs)
    assert [t.status for t in read(town).values()] == ["interview", "withheld"]


@pytest.mark.parametrize("header", ["Please do not share my answers", "I do not consent"])
def test_a_tick_that_opts_out_of_a_survey(town, header):
    town.add("survey.csv", f"{FERRY[0]},{header}\n{FERRY[1]},\n{FERRY[5]},x")
    assert [t.status for t in read(town).values()] == ["interview", "withheld"]
