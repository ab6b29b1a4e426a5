"""The private review of names, as a coordinator uses it."""

import tomllib

import pytest

from heardhere.privacy.references import Finder
from heardhere.project.load import load_project
from heardhere.publish.renderer import renderer_for
from heardhere.publish.review.names import names_review
from heardhere.publish.staging import write_files
from support import axe_violations

ANSWERS = (
    "I'm the only dentist here, so everybody knows <b>me</b>.",
    "We walk in Martha Reed Park with Doreen. Call 814-555-0177.",
    "Faith is a big help to me.",
)


@pytest.fixture(scope="module")
def redaction(redact, interview):
    return redact(interview(*ANSWERS, path="Dentist.docx"), hide=['Big "Lou"'])


@pytest.fixture(scope="module")
def review(redaction, tmp_path_factory):
    folder = tmp_path_factory.mktemp("review")
    write_files(folder, names_review(renderer_for(load_project(folder)), redaction))
    return folder / "names"


def test_ticks_on_several_pages_become_lines_for_the_settings(review, page):
    page.goto((review / "index.html").as_uri())
    page.get_by_role("link", name="Places with a person’s name").click()
    page.get_by_label("hide Martha Reed Park").check()
    page.get_by_role("link", name="All the lists").click()
    page.get_by_role("link", name="Names, hidden").click()
    assert "Martha Reed Park with Doreen" in page.inner_text(".entries")
    page.get_by_label("keep Doreen").check()
    page.get_by_role("button", name="Copy these lines").click()
    lists = tomllib.loads(page.input_value("#lines"))
    assert lists == {"hide": ['Big "Lou"', "Martha Reed Park"], "keep": ["Doreen"]}


def test_a_telling_passage_comes_with_a_reference_that_finds_it(review, redaction, page):
    page.goto((review / "passages-1.html").as_uri())
    assert "knows <b>me</b>" in page.inner_text(".entries")
    (match,) = Finder([r.cut for r in redaction.records]).matches(page.inner_text(".entries code"))
    assert match.passage.text == ANSWERS[0]


@pytest.mark.parametrize("name", ["index", "passages-1", "hidden-1"])
def test_pages_are_accessible(review, page, name):
    page.goto((review / f"{name}.html").as_uri())
    assert axe_violations(page) == []


@pytest.mark.parametrize("setting", ["hide", "keep"])
def test_either_list_settles_a_doubt(redact, interview, setting):
    talk = interview("Hope is all we have.")
    assert "Hope" in redact(talk).doubts["talk.docx"]
    assert "Hope" not in redact(talk, **{setting: ["Hope"]}).doubts.get("talk.docx", ())
