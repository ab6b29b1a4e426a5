"""Corrections and withdrawals follow their text through renames, edits and copies."""

import lxml.html
import pytest
import zstandard

from heardhere.privacy.fingerprint import passage_fingerprint
from heardhere.privacy.passages import cut_transcript
from heardhere.privacy.references import Finder
from heardhere.transcript.model import Transcript, Turn
from speech import BAKER, FARMER, STUDENT, settle
from support import QUESTIONS, all_text


def reference(town, words):
    for path in town.site.glob("interviews/*/index.html"):
        query = "//div[@class='passage'][contains(p, $words)]//@data-copy"
        if found := lxml.html.parse(path).xpath(query, words=words):
            return found[0]
    raise AssertionError(words)


def passage(town, words):
    return next(p for record in town.interviews() for p in record["passages"] if words in p["text"])


def cached(town):
    entries = town.root.glob(".heardhere-cache/*/[0-9a-f]*")
    return b"".join(zstandard.decompress(entry.read_bytes()) for entry in entries)


def test_fingerprints_that_people_have_stored_still_mean_the_same():
    assert (
        passage_fingerprint("I met [name] by the old mill on a wet day in June.")
        == "2md9bn7mc4dt84j"
    )


def test_withholding_covers_words_that_an_edit_moved_to_another_passage():
    def cut(answer):
        return cut_transcript(Transcript("a", "a", "interview", (Turn("respondent", answer),)), "k")

    told = [f"In week {n} we mended fence {n * 7} and counted {n * 13} lambs." for n in range(40)]
    before = cut(" ".join(told)).exchanges[0].passages[1]
    after = cut(" ".join(["It rained for a very long time before any of this."] * 3 + told))
    (match,) = Finder([after]).matches(before.reference)
    assert before.text in " ".join(p.text for p in match.reach)
    assert len(match.reach) == 2


def test_corrections_follow_a_rename_and_an_edit(town):
    settle(town).build()
    flour, herons, shelter = (reference(town, word) for word in ("Flour", "herons", "shelter"))
    (town.root / "Corrections.csv").write_text(
        "Our corrections;;;;\n\nREFERENCE;Theme;Stance;Withhold?;Keep out of summaries;Remarks\n"
        f"{flour};;;Yes;\n {herons} ;Health, culture;Wish;;\n{shelter};none;;no;x;Ask Pat\n",
        encoding="utf-16",
    )
    (town.corpus / "baker.docx").unlink()
    town.interview("renamed.txt", BAKER[0], BAKER[1].replace("twice", "double"), BAKER[2])
    town.build()
    assert "another winter" not in town.published()
    assert passage(town, "herons")["themes"] == ["health", "culture"]
    assert passage(town, "herons")["stance"] == "wish"
    assert passage(town, "shelter")["themes"] == []
    assert not any(BAKER[2] in record["summary"] for record in town.interviews())

    town.interview("renamed.txt", BAKER[0], "The shop is going under, between us.", BAKER[2])
    done = town.build()
    assert '"renamed.txt" was left out' in done.stderr
    assert "herons" not in town.published()
    assert "going under" not in town.published()


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        ("Reference,Withhold\nthe bit about flour,yes", "not a reference"),
        ("Reference,Withhold\na.bcdfg.p1.bcdfg,maybe", '"maybe" under "withhold" is unclear'),
        ("Reference,Themes\na.bcdfg.p1.bcdfg,prks", '"prks" is not a theme'),
        ("Reference,Remove\na.bcdfg.p1.bcdfg,yes", 'has a column "Remove"'),
    ],
)
def test_unclear_correction_stops_the_build(town, sheet, message):
    (settle(town).root / "corrections.csv").write_text(sheet)
    done = town.run("build")
    assert (done.returncode, message in done.stderr) == (2, True), done.stderr


def test_withdrawal_leaves_no_trace_and_follows_later_copies(town):
    settle(town).interview("farmer copy.docx", *FARMER)
    town.build()
    town.run("check")
    assert b"chainsaws" in cached(town)
    transcripts = all_text(town.corpus)
    done = town.run("withdraw", "Farmer.txt")
    assert done.returncode == 0, done.stderr
    assert all(words in done.stdout for words in ("Receipt", "farmer copy.docx", "git history"))
    assert all_text(town.corpus) == transcripts
    assert len(town.interviews()) == 2
    assert "chainsaw" not in town.published() + all_text(town.root / "review")
    assert b"chainsaw" not in cached(town)

    (town.corpus / "farmer.txt").unlink()
    (town.corpus / "farmer copy.docx").unlink()
    town.interview("orchard.docx", FARMER[0].replace("coffee", "tea"), *FARMER[1:], "That is all.")
    town.build()
    assert "chainsaw" not in town.published()
    assert {f["path"]: f["status"] for f in town.check()}["orchard.docx"] == "withheld"
    assert b"chainsaw" not in cached(town)


def test_withdrawing_the_last_interview_empties_the_site(town):
    town.interview("only.txt", *BAKER)
    town.build()
    address = f"https://example.org/town/interviews/{town.interviews()[0]['id']}/index.html#p1"
    assert town.run("withdraw", address).returncode == 0
    assert "herons" not in town.published()


def test_unclear_withdrawal_withdraws_nothing(town):
    settle(town).interview("old/baker.txt", "Trains used to stop here twice a day.", "Not much.")
    assert 'Did you mean "farmer.txt"' in town.run("withdraw", "famer.txt").stderr
    assert "could be several" in town.run("withdraw", "baker").stderr
    assert not (town.root / "withdrawn.csv").exists()


def test_excerpts_give_no_spoken_order(town):
    answers = [f"In year {1990 + n} the park had {n + 2} benches and a pond." for n in range(12)]
    town.interview("long.txt", *answers)
    town.settings('[privacy]\ntranscripts = "excerpts"\nkey = "k"\n[summary]\nwords = 15')
    town.build()
    (record,) = town.interviews()
    assert sorted(p["text"] for p in record["passages"]) == answers
    for path in filter(lambda path: path.is_file(), town.site.rglob("*")):
        text = path.read_bytes().decode(errors="ignore")
        places = [text.rfind(answer) for answer in answers if answer in text]
        assert len(places) < 6 or places != sorted(places), path


def test_withheld_words_do_not_come_back_in_a_follow_up_or_a_statement(town):
    settle(town).add(
        "nurse.txt",
        "Interviewer: What brought you here?",
        "Respondent: My diagnosis of ocelot syndrome needs a quiet place. [off the record]",
        "Interviewer: How did the ocelot syndrome change things? And where do you walk?",
        "Respondent: Along the towpath, most mornings, before the anglers arrive.",
    )
    (town.root / "statements").mkdir()
    (town.root / "statements/health.md").write_text(
        "# Health\n\nStatus: ready\n\nWe value care close to home.\n\n"
        'One said "ocelot syndrome needs a quiet place".\n\n'
        "Another told us 'the highway bypass cut our orchard in two, and trucks rattle'.\n"
    )
    town.build()
    assert "ocelot" not in town.published()
    assert passage(town, "towpath")["question"] == "[removed] And where do you walk?"
    town.build("-o", "out")
    assert town.run("withdraw", "farmer.txt").returncode == 0
    assert "orchard" not in town.published() + all_text(town.root / "out")
    assert "We value care close to home" in town.published()


@pytest.mark.parametrize("settings", ["", '[privacy]\nkey = "k"'])
def test_survey_ids_stay_with_their_people_when_rows_move(town, settings):
    def save(*people):
        rows = [QUESTIONS, *people]
        town.add("survey.csv", *(",".join(f'"{cell}"' for cell in row) for row in rows))

    town.settings(settings)
    save(BAKER, FARMER, STUDENT)
    farmer = next(f["id"] for f in town.check() if "chainsaws" in str(f["turns"]))
    save(FARMER, STUDENT, BAKER)
    assert "Neighbours turned up" in town.run("withdraw", "survey.csv").stderr
    assert "part 1" in town.run("withdraw", farmer).stdout
    save(STUDENT, BAKER)
    assert [f["status"] for f in town.check()] == ["interview", "interview"]


def test_withdrawal_keeps_the_coordinators_columns_and_stops_a_later_extract(town):
    told = [f"In week {n} we mended gate {n * 7} and counted {n * 13} lambs." for n in range(12)]
    settle(town).interview("7.txt", *told)
    path = town.corpus / "7.txt"
    path.write_text(f"Name: Ilse Varga\n\n{path.read_text()}")
    (town.root / "withdrawn.csv").write_text("Interview,File,Reason\nabc,old.docx,Rang on Monday\n")
    assert '"7.txt"' in town.run("withdraw", "Ilse Varga").stderr
    assert town.run("withdraw", "7.txt", "--jobs", "1").returncode == 0
    assert "Rang on Monday" in (town.root / "withdrawn.csv").read_text()
    path.unlink()
    town.interview("page 2.txt", *told[4:8])
    assert {f["path"]: f["status"] for f in town.check()}["page 2.txt"] == "withheld"


def test_a_withholding_is_content_when_its_passage_goes_off_the_record(town):
    settle(town).build()
    row = f"Reference,Withhold\n{reference(town, 'Flour')},yes"
    (town.root / "corrections.csv").write_text(row)
    town.interview("baker.docx", BAKER[0], f"{BAKER[1]} [off the record]", BAKER[2])
    assert "left out" not in town.build().stderr.partition("Built")[0]
    assert "herons" in town.published()
    assert "another winter" not in town.published()


def test_marks_in_a_copy_hold_for_the_copy_that_is_published(town):
    more = [f"In week {n} we mended gate {n * 7} and counted {n * 13} lambs." for n in range(9)]
    secret = "My partner has been taking money from the till since Easter."
    blacked = "The bank wants the loan back because of my {} and it keeps me awake."
    town.interview("a.txt", *BAKER, secret, blacked.format("gambling debts"), *more, *FARMER[:1])
    town.interview("b.txt", *BAKER, f"[off the record] {secret}", blacked.format("████"), *more)
    assert '"b.txt" was left out. It is a copy' in town.build().stderr
    assert "taking money" not in town.published()
    assert passage(town, "keeps me awake")["text"] == blacked.format("[removed]")
    assert "gambling" not in town.published()
