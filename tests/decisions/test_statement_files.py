"""The format of a value statement, which must open in every later release."""

import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from heardhere.collection.decisions.statements.matching import match_quote
from heardhere.collection.decisions.statements.parse import parse_statement
from heardhere.publish.formats.markdown import escape_markdown

REFERENCE = "c9f58d9989.51vj3bh0p9.pj8vtnw8.8t1x37mv76"
PASSAGE = (
    "I don't go now, but [name]'s café had $5 pie. [laughs] "
    "We'd sit . . . for hours, Big Lou and me."
)


def matched(quote, passage=PASSAGE):
    return match_quote(quote, passage, str.upper)


@pytest.mark.parametrize(
    ("line", "ready"),
    [
        ("Status: ready", True),
        ("status:READY.", True),
        ("**Status**: *Ready*", True),
        ('status = "ready"', True),
        ("Ready: yes", True),
        ("Status: draft", False),
        ("Status: not ready", False),
        ("Ready: no", False),
        ("Status: nearly ready", None),
        ("<!-- Status: ready -->", None),
        ("We are ready", None),
    ],
)
def test_only_a_plain_yes_publishes(line, ready):
    assert parse_statement(f"# Parks\n{line}\n\nWe value trees.").ready is ready


@pytest.mark.parametrize(
    "typed",
    [
        f'> "We sat"\n> (source: {REFERENCE})',
        f'> "We sat" > (source:\n> {REFERENCE})',
        f'>"We sat"\n\n(Source: {REFERENCE.upper()})',
        f'  > "We sat" — {REFERENCE}',
        f'"We sat"\n`{REFERENCE}`',
    ],
)
def test_a_quote_keeps_its_source_however_it_is_laid_out(typed):
    (block,) = parse_statement(typed).blocks
    assert (block.text, block.reference) == ('"We sat"', REFERENCE)


@pytest.mark.parametrize(
    ("quote", "expected"),
    [
        ("“i DON’T go now”", "I don't go now"),
        ("cafe had 5 pie", "café had $5 pie."),
        ("I don't go... for hours", "I don't go … for hours"),
        ("[…] We'd sit [outside] for hours", "… We'd sit [OUTSIDE] for hours"),
        ("pie. \\[laughs\\] We'd sit . . . for hours", "pie. [laughs] We'd sit . . . for hours"),
        ("but Mary Ann's café had", "but [name]'s café had"),
        ("for hours, [name] and me.", "for hours, Big Lou and me."),
        ("I go now", None),
        ("for hours ... I don't go", None),
        ("something else entirely", None),
        ("...", None),
    ],
)
def test_what_is_shown_is_the_passages_own_text(quote, expected):
    assert matched(quote) == expected


AWKWARD = r"""park don't 1987. - # > *mill* [name] [laughs] <!-- --> ... café "so" a_b &amp; 5:30"""
WORDS = st.lists(st.sampled_from([*AWKWARD.split(), "\\"]), max_size=25)


@given(WORDS, st.integers(20, 100), st.sampled_from(["\n", "\r\n"]))
def test_any_drafted_quote_survives_being_wrapped_again(words, width, newline):
    passage = " ".join(["Well", *words, "there."])
    typed = f'"{escape_markdown(passage)}" (source: {REFERENCE})'
    lines = textwrap.wrap(typed, width, break_long_words=False, break_on_hyphens=False)
    (block,) = parse_statement(newline.join(f"> {line}" for line in lines)).blocks
    assert (matched(block.text, passage), block.reference) == (passage, REFERENCE)


@given(st.text('#>-*"“” \n<!.:[]()aS1…'))
def test_any_text_can_be_read_and_matched(text):
    for block in parse_statement(text).blocks:
        assert matched(block.text, "Nothing of the kind.") is None
