"""Text, Markdown, web pages, PDF, Rich Text, OpenDocument and old Word files."""

import textwrap
from datetime import date

import pytest

from heardhere.read import libreoffice
from heardhere.read.refusals import Unreadable
from reading import line, para, paragraphs, parts, pdf, refusal, run, texts, word, workbook

TALK = [
    "Interviewer: What would you most like to change about the town, if you had the money to do "
    "anything at all?",
    "Ann: I would open the pool again. We all learned to swim there, and now the children have "
    "nowhere to go in the summer but the river, which is not safe. Everyone says so. The council "
    "has been promising for years and nothing ever comes of it.",
    "Interviewer: Why?",
    "Ann: Money, they say, though they found enough of it for the new car park behind the bank.",
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_text_as_people_save_it(encoding, end):
    lines = ["Q: Where’s the café?", "A: It’s “gone” — sadly."]
    assert texts(end.join(lines).encode(encoding), ".txt") == lines


def test_odd_characters_are_evened_out():
    typed = "I:†The ﬁrst\xa0 neigh\xadbour\u200b’s cafe\u0301, ███ ██ said."
    assert texts(typed, ".txt") == ["I: The first neighbour’s café, [removed] said."]


@pytest.mark.parametrize("suffix", [".txt", ".md"])
@pytest.mark.parametrize("between", ["\n", "\n\n"])
@pytest.mark.parametrize("width", [40, 60, 72, 80])
def test_wrapped_lines_are_joined(width, between, suffix):
    wrapped = between.join(textwrap.fill(turn, width) for turn in TALK)
    assert texts(f"Ann Lee\n3 May\n{wrapped}", suffix) == ["Ann Lee", "3 May", *TALK]


def test_short_unpunctuated_turns_are_not_joined():
    lines = ["what do you like here", "the river and the people", "anything else", "not really"]
    assert texts("\n".join(lines), ".txt") == lines


def test_markdown_keeps_speech_that_looks_like_markup():
    typed = (
        "# Talk\n\n**Why here?**\n1987. We moved <inaudible> then. *laughs*\n\n[Ann]: yes\n\n"
        "    It was ~~awful~~fine.<!-- ask first -->\n\n- ducks"
    )
    found = paragraphs(typed, ".md")
    assert [p.text for p in found] == [
        "Talk",
        "Why here?",
        "1987. We moved <inaudible> then. *laughs*",
        "[Ann]: yes",
        "It was fine.",
        "ducks",
    ]
    assert (found[0].heading, found[1].bold, found[-1].listed) == (True, True, "bullet")


@pytest.mark.parametrize("suffix", [".html", ".doc", ".txt"])
def test_a_web_page_reads_as_a_browser_shows_it(suffix):
    page = """<!-- saved from url --><html><head><title>Title</title>
        <meta name=Author content="Ann Lee">
        <style>.q {font-weight:700} p .x {display:none} .ink {background:#000}</style></head>
        <body><nav>Home</nav><script>code()</script><p class=q>Why
        here?</p><p>The <del>old </del>caf&eacute;<span class=x> secret</span>, said
        <span class=ink>Bo</span>.<sup><a href="#cmnt1">[a]</a></sup></p>
        <table><tr><td>Q</td><td><p>More?</p></td></tr></table>
        <div><p><a href="#cmnt_ref1">[a]</a>A comment</p></div>"""
    (part,) = parts(page, suffix)
    assert [(p.text, p.bold, p.cell) for p in part.paragraphs] == [
        ("Why here?", True, None),
        ("The café, said [removed].", False, None),
        ("Q", False, (0, 0, 0)),
        ("More?", False, (0, 0, 1)),
    ]
    assert part.names == ("Ann Lee",)


def test_a_rich_text_list_is_numbered_or_bulleted():
    items = (rf"\pard{{\listtext {mark}\tab}}\ls1 Why?\par " for mark in ("1.", r"\'95"))
    typed = r"{\rtf1\ansi " + "".join(items) + "}"
    assert [p.listed for p in paragraphs(typed, ".rtf")] == ["number", "bullet"]


def test_rich_text():
    typed = (
        r"{\rtf1\ansi{\fonttbl{\f0 Arial;}}{\colortbl;\red0\green0\blue0;}{\info{\title T}"
        r"{\author Ann Lee}}{\header Page head\par}\b Why here?\b0\par "
        r"The {\v hidden }{\strike struck }{\deleted gone }caf\'e9 isn\u8217't {\highlight1 Bo}'s"
        r'{\field{\*\fldinst{HYPERLINK "http://example.org"}}{\fldrslt{ site}}}.\par '
        r"\intbl Q\cell More?\cell\row\pard End{\footnote A note}\line here}"
    )
    (part,) = parts(typed, ".rtf")
    assert [(p.text, p.bold, p.cell) for p in part.paragraphs] == [
        ("Why here?", True, None),
        ("The café isn’t [removed]'s site.", False, None),
        ("Q", False, (0, 0, 0)),
        ("More?", False, (0, 0, 1)),
        ("End\nhere", False, None),
        ("A note", False, None),
    ]
    assert (part.names, part.margins) == (("Ann Lee",), ("Page head",))


@pytest.mark.parametrize("numbered", [False, True])
def test_pdf_lines_are_joined_across_pages_without_furniture(numbered):
    lines = [piece for turn in TALK for piece in textwrap.wrap(turn, 70)]
    pages = [
        line("Oral history of Ann Lee", 760)
        + "".join(
            (line(n + 1, 680 - 14 * n, x=40) if numbered else "") + line(text, 680 - 14 * n)
            for n, text in enumerate(some)
        )
        + line(f"Page {page}", 30)
        for page, some in enumerate((lines[:4], lines[4:]), 1)
    ]
    (part,) = parts(pdf(*pages), ".pdf")
    assert [p.text for p in part.paragraphs] == TALK
    assert "Oral history of Ann Lee" in part.margins


@pytest.mark.parametrize(
    ("drawing", "annotation"),
    [
        ("93 596 25 14 re f", ""),
        ("", "<</Subtype/Square/Rect[93 596 118 610]/IC[0 0 0]>>"),
        ("", "<</Subtype/Highlight/Rect[93 596 118 610]/C[0 0 0]>>"),
        ("", "<</Subtype/Redact/Rect[93 596 118 610]>>"),
    ],
)
def test_pdf_text_under_a_black_box_is_removed(drawing, annotation):
    file = pdf(line("Ask Ann about it.", 600) + drawing, annotations=annotation)
    assert texts(file, ".pdf") == ["Ask [removed] about it."]


def test_a_scanned_pdf_is_refused():
    picture = "q 600 0 0 780 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q"
    assert "scan" in refusal(pdf(picture), ".pdf")
    assert "pictures" in refusal(pdf(line("Cover sheet", 600), picture, picture), ".pdf")


@pytest.mark.skipif(not libreoffice.find_libreoffice(), reason="needs LibreOffice")
@pytest.mark.parametrize("target", ["doc", "odt", "rtf", "pdf"])
def test_every_format_hides_what_word_hides(target):
    deleted = '<w:del w:author="Cy" w:id="1"><w:r><w:delText>deleted </w:delText></w:r></w:del>'
    original = word(
        para(run("Why here?", "<w:b/>")),
        para(
            "The ",
            run("hidden ", "<w:vanish/>"),
            run("struck ", "<w:strike/>"),
            deleted,
            run("river", '<w:u w:val="single"/>'),
            run("white", '<w:color w:val="FFFFFF"/>'),
            ", said ",
            run("Bo Chan", '<w:color w:val="000000"/><w:highlight w:val="black"/>'),
            " at the café.",
        ),
        *map(para, TALK),
    )
    found = paragraphs(libreoffice.convert(original, "docx", target), f".{target}")
    assert [" ".join(p.text.split()) for p in found] == [
        "Why here?",
        "The river, said [removed] at the café.",
        *TALK,
    ]
    assert [p.bold for p in found[:2]] == [True, False]


@pytest.mark.parametrize("target", ["xls", "ods"])
def test_an_old_or_open_spreadsheet_reads_as_excels_does(target):
    rows = [("Timestamp", "Name", "What would you change?"), (date(2026, 5, 3), "Zoë", TALK[3])]
    original = workbook(rows)
    try:
        converted = libreoffice.convert(original, "xlsx", target)
    except Unreadable:
        pytest.skip("needs LibreOffice Calc")
    assert parts(converted, f".{target}") == parts(original, ".xlsx")
    assert parts(original, ".xlsx")[0].fields == (("Date", "2026-05-03"),)


def test_answers_typed_into_a_pdf_form_follow_their_questions():
    fields = "<</Subtype/Widget/FT/Tx/V(The river.)/Rect[72 560 400 590]>>"
    fields += "<</Subtype/FreeText/Contents(More buses.)/Rect[72 460 400 490]>>"
    file = pdf(line("Why here?", 600) + line("What next?", 500), annotations=fields)
    assert texts(file, ".pdf") == ["Why here?", "The river.", "What next?", "More buses."]


def test_a_line_that_happens_to_begin_two_pages_is_not_a_header():
    page = line("Yes.", 708)
    assert texts(pdf(page, page), ".pdf") == ["Yes.", "Yes."]


def test_a_name_broken_at_the_margin_is_made_whole():
    typed = (
        "It was Whitlock who ran the shop, and old Mrs Whit-\n"
        "lock kept the books for him, as she was a very well-\n"
        "known woman."
    )
    assert texts(typed, ".txt")[0].endswith(
        "Mrs Whitlock kept the books for him, as she was a very well-known woman."
    )


def test_pdf_tables_and_raised_letters():
    page = line("Why here?", 600) + line("The river.", 600, x=300)
    page += line("Ann", 580) + line("On the 4", 580, x=300)
    page += "BT /R 8 Tf 346 586 Td (th) Tj ET\n" + line("of July.", 580, x=357)
    assert texts(pdf(page), ".pdf") == ["Why here?", "The river.", "Ann\tOn the 4th of July."]
