import pytest

from heardhere.text.decode import decode


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("name,town\nJosé,北京\n", "utf-8"),
        ("café", "utf-8-sig"),
        ("It’s the café – “ours”", "cp1252"),
        ("café", "cp1252"),
        ("It’s the café", "utf-16"),
        ("plain", "ascii"),
        ("", "ascii"),
    ],
)
def test_text_is_read_as_it_was_saved(text, encoding):
    assert decode(text.encode(encoding)) == text
