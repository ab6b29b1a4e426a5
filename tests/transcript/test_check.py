import json
import shutil

import pytest

from support import REPOSITORY, Town, all_text, axe_violations
from talks import FERRY, ORCHARD, labelled

CASES = REPOSITORY / "tests/cases"
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def cases(tmp_path_factory):
    town = Town(tmp_path_factory.mktemp("cases"))
    shutil.copytree(CASES / "files", town.corpus, dirs_exist_ok=True)
    (town.corpus / "~$014 Odalys Ferrante.docx").write_bytes(b"\x06Tamsin")  # git ignores these
    return {file["path"]: file for file in town.check()}


def test_every_case_has_its_status_and_date(cases):
    for name, case in EXPECTED.items():
        assert cases[name]["status"] == case["status"], name
        assert cases[name]["duplicate_of"] == case.get("duplicate_of"), name
        assert case["status"] != "interview" or cases[name]["date"] == case.get("date"), name
    assert len({file["id"] for file in cases.values()}) == len(EXPECTED)


def test_labelled_cases_have_every_role_right(cases):
    checked = 0
    for name, case in EXPECTED.items():
        turns = cases[name]["turns"]
        if "turns" in case and all(t["speaker"] for t in turns if t["role"] != "note"):
            assert [t["role"] for t in turns] == [t["role"] for t in case["turns"]], name
            checked += 1
    assert checked >= 15


def test_a_clean_folder_needs_nobody(town):
    town.add("talk.docx", *labelled(FERRY))
    town.add("Copy of talk.docx", *labelled(FERRY))
    done = town.run("check", "--json")
    assert done.returncode == 0
    assert json.loads(done.stdout)["files"][1]["turns"][0] == {
        "role": "interviewer",
        "speaker": "Interviewer",
        "text": FERRY[0],
    }
    assert not (town.root / "review").exists()


def test_the_table_and_the_review(town, page):
    hostile = "Respondent: I typed <script>alert(1)</script> and {{ x }} on my sign."
    town.add("unlabelled.docx", "Odile Voss", *FERRY, hostile, *["Huh.", "Eight.", "Mostly."] * 2)
    town.add("refused.docx", "No release", *labelled(ORCHARD))
    town.add("gone.txt", "Q: Why here?", "A: I like the zinnias.")
    (town.corpus / "broken.docx").write_bytes(b"PK\x03\x04 not a zip")
    (town.corpus / "blank.txt").write_text(" ")
    review = town.root / "review"
    review.mkdir()
    (review / "my notes.txt").write_text("Ring Ann")

    done = town.run("check")
    assert done.returncode == 1
    assert 0 < done.stdout.index("broken.docx") < done.stdout.index("blank.txt")
    assert (review / ".gitignore").read_text() == "*\n"
    assert "zinnias" in all_text(review)
    assert "packing shed" not in all_text(review)

    page.set_viewport_size({"width": 360, "height": 700})
    page.goto((review / "index.html").as_uri())
    assert not axe_violations(page)
    page.get_by_role("link", name="unlabelled.docx").click()
    assert "before these words" in page.locator(".doubtful").first.inner_text()
    assert "<script>alert(1)</script> and {{ x }}" in page.locator("main").inner_text()
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert not axe_violations(page)

    (town.corpus / "gone.txt").unlink()
    town.run("check")
    assert "zinnias" not in all_text(review)
    assert (review / "my notes.txt").read_text() == "Ring Ann"
    assert (review / "names/index.html").exists()
