"""Which interviews wait for a person, once the first review is done."""

import pytest

from heardhere.privacy.approval import held_back, releasing
from heardhere.privacy.model import CutTranscript
from heardhere.project.load import load_project
from heardhere.transcript.model import Transcript, Turn


@pytest.fixture
def held(town):
    """held(id="its text", ...) gives the ids that wait. Words with capitals are doubtful."""

    def run(reviewed=True, **texts):
        town.settings(f'[privacy]\nkey = "k"\nreviewed = {str(reviewed).lower()}')
        cuts = [
            CutTranscript(
                Transcript(f"{name}.txt", name, "interview", (Turn("respondent", t),)), ()
            )
            for name, t in texts.items()
        ]
        doubts = {name: tuple(filter(str.istitle, t.split())) for name, t in texts.items()}
        return set(held_back(cuts, doubts, load_project(town.root)))

    assert run(reviewed=False, old="we met Tuck there") == set()
    return run


def test_only_new_doubts_wait(held):
    texts = {"old": "we met Tuck there", "plain": "no names", "new": "ask Tuck"}
    assert held(**texts) == held(**texts) == {"new"}


def test_rename_and_edit_are_not_new(held):
    assert held() == set()  # deleted, then uploaded under another name
    assert held(renamed="we met Tuck there") == set()
    assert held(renamed="we met Tuck there twice") == set()
    assert held(renamed="we met Tuck and Wren there") == {"renamed"}


def test_record_holds_no_words_or_file_names(town, held):
    record = (town.root / "reviewed.csv").read_text(encoding="utf-8").lower()
    assert "old" in record
    assert "tuck" not in record
    assert ".txt" not in record


def test_release_covers_one_interview_as_it_stands(town, held):
    notices = []
    assert held(new="ask Wren") == {"new"}
    with releasing(" NEW, typo", load_project(town.root), notices.append):
        assert held(new="ask Wren", other="ask Wren too") == {"other"}
    assert [notice.path for notice in notices] == ["typo"]
    assert held(new="ask Wren", typo="ask Moss") == {"typo"}
    assert held(new="ask Wren or Moss") == {"new"}
