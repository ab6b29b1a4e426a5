"""What holds for any input to the parsers that we wrote."""

import csv
import io
import textwrap
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from heardhere.read.clean import clean
from heardhere.read.file import parts_of
from heardhere.read.refusals import Unreadable
from heardhere.read.sheets.cells import read_separated
from reading import paragraphs, refusal, texts, zipped

WORD = st.text("abcdeé", min_size=1, max_size=9)
SENTENCE = st.lists(WORD, min_size=1, max_size=40).map(" ".join)
SCRAPS = st.sampled_from(
    [
        *"\n\t ,;\"'<>*[]():?█†\0",
        *(
            "\n\n",
            "Ann",
            "0:03",
            "00:00:01.000 --> 00:00:02.000",
            "99:99 --> 1:1",
            "<v A>",
            "WEBVTT",
        ),
        *("<td>", "<li>", "<pre>", "<b style='color:red'>", "Name", "ImportId", "sep=", "Q1"),
    ]
)


@given(st.text())
def test_cleaning_twice_changes_nothing(text):
    assert clean(clean(text)) == clean(text)


@given(st.lists(SENTENCE, min_size=1), st.integers(20, 120))
def test_joining_lines_keeps_every_word_in_order(turns, width):
    wrapped = "\n".join(textwrap.fill(turn, width) for turn in turns)
    assert " ".join(texts(wrapped, ".txt")) == " ".join(turns)


@given(st.lists(st.tuples(st.sampled_from(["Ann Lee", "Bo"]), SENTENCE), min_size=1, max_size=9))
def test_every_captioned_word_keeps_its_speaker(cues):
    vtt = "WEBVTT\n" + "".join(f"\n00:01.000 --> 00:02.000\n{who}: {said}\n" for who, said in cues)
    found = [(p.speaker, word) for p in paragraphs(vtt, ".vtt") for word in p.text.split()]
    assert found == [(who, word) for who, said in cues for word in said.split()]


CELL = st.text('ab ,;"\n', max_size=8).map(lambda middle: f"a{middle}b")


@given(st.lists(st.tuples(CELL, CELL, CELL), max_size=6), st.sampled_from(",;\t|"))
def test_any_separator_gives_the_same_cells(rows, separator):
    rows, out = [("File", "Date", "Notes"), *rows], io.StringIO()
    csv.writer(out, delimiter=separator).writerows(rows)
    assert [row.cells for row in read_separated(out.getvalue())] == rows


@given(st.lists(SCRAPS, max_size=30).map("".join))
def test_any_text_is_read_or_refused_and_never_crashes(text):
    for suffix in (".txt", ".vtt", ".csv", ".md", ".html"):
        with suppress(Unreadable):
            for part in parts_of(text.encode(), suffix):
                assert all(p.text and p.text == p.text.strip() for p in part.paragraphs)


@pytest.mark.parametrize("typed", [r"{\rtf1 a\uc }", r"{\rtf1 a\u1782000 }"])
def test_rich_text_found_by_fuzzing_is_called_damaged(typed):
    assert "damaged" in refusal(typed, ".rtf")


def test_a_count_of_spaces_found_by_fuzzing_is_read_as_one():
    members = {"mimetype": "text", "content.xml": '<d><body><p>a<s c="(3"/>b</p></body></d>'}
    assert texts(zipped(members), ".odt") == ["a b"]
