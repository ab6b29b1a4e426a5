"""Word files read as Word shows them."""

import docx
import pytest

from reading import elements, para, paragraphs, parts, refusal, run, texts, unzipped, word, zipped

WHITE = '<w:color w:val="FFFFFF"/>'
STYLES = """
<w:style w:type="character" w:styleId="Secret"><w:rPr><w:vanish/></w:rPr></w:style>
<w:style w:type="character" w:styleId="Aside"><w:basedOn w:val="Secret"/></w:style>
<w:style w:type="paragraph" w:styleId="Cut"><w:rPr><w:strike/></w:rPr></w:style>
<w:style w:type="paragraph" w:styleId="Loop"><w:basedOn w:val="Loop"/></w:style>
<w:style w:type="paragraph" w:styleId="Strong2"><w:rPr><w:b/></w:rPr></w:style>
<w:style w:type="paragraph" w:styleId="Ask"><w:basedOn w:val="Strong2"/>
  <w:pPr><w:ind w:left="360"/></w:pPr><w:rPr><w:color w:val="1F4E79"/></w:rPr></w:style>
"""


def field(kind, inside=""):
    return f'<w:r><w:fldChar w:fldCharType="{kind}">{inside}</w:fldChar></w:r>'


def cell(*blocks, layout=""):
    return f"<w:tc><w:tcPr>{layout}</w:tcPr>{''.join(blocks)}</w:tc>"


def table(*rows):
    return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in rows) + "</w:tbl>"


@pytest.mark.parametrize(
    "middle",
    [
        f"<w:ins>{run('new ')}</w:ins>",
        f"<w:moveTo>{run('new ')}</w:moveTo>",
        f"<w:sdt><w:sdtPr/><w:sdtContent>{run('new ')}</w:sdtContent></w:sdt>",
        f"<w:smartTag><w:smartTag>{run('new ')}</w:smartTag></w:smartTag>",
        f'<w:fldSimple w:instr="REF x">{run("new ")}</w:fldSimple>',
        f"<w:hyperlink>{run('new ')}</w:hyperlink>",
        field("begin") + run("IF ") + field("begin") + field("separate") + run("code")
        + field("end") + field("separate") + run("new ") + field("end"),
        run("new ", '<w:highlight w:val="none"/>'),
        run("new ", '<w:highlight w:val="yellow"/>'),
        run("new ", '<w:rStyle w:val="Aside"/><w:vanish w:val="0"/>'),
        run("new ", WHITE + '<w:highlight w:val="black"/>'),
        run("new ", "<w:rPrChange><w:rPr><w:strike/></w:rPr></w:rPrChange>"),
    ],
)  # fmt: skip
def test_text_that_word_shows_is_in(middle):
    assert texts(word(para("A ", middle, "park."), styles=STYLES), ".docx") == ["A new park."]


@pytest.mark.parametrize(
    "middle",
    [
        "<w:del><w:r><w:delText>old </w:delText></w:r></w:del>",
        f"<w:ins><w:del>{run('old ')}</w:del></w:ins>",
        f"<w:moveFrom>{run('old ')}</w:moveFrom>",
        run("old ", "<w:vanish/>"),
        run("old ", "<w:strike/>"),
        run("old ", "<w:dstrike/>"),
        run("old ", '<w:rStyle w:val="Aside"/>'),
        run("old", WHITE),
        "<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr>"
        f"<w:sdtContent>{run('Click here to enter text.')}</w:sdtContent></w:sdt>",
    ],
)
def test_text_that_word_hides_is_out(middle):
    assert texts(word(para("A ", middle, "park."), styles=STYLES), ".docx") == ["A park."]


@pytest.mark.parametrize(
    "look",
    [
        '<w:highlight w:val="black"/>',
        '<w:shd w:val="clear" w:fill="000000"/>',
        '<w:shd w:val="solid" w:color="auto" w:fill="auto"/>',
        '<w:color w:val="FF0000"/><w:highlight w:val="red"/>',
    ],
)
def test_blacked_out_text_leaves_one_mark(look):
    file = word(para("Ask ", run("Ann ", look), run("Lee ", look), "about it."))
    assert texts(file, ".docx") == ["Ask [removed] about it."]


def test_formatting_comes_through_styles():
    file = word(
        para("Why here?", layout='<w:pStyle w:val="Ask"/>'),
        para("Not this.", layout='<w:pStyle w:val="Cut"/>'),
        para(run("Ann:", "<w:b/>"), " The river.", layout='<w:pStyle w:val="Loop"/>'),
        para(),
        para("Ducks", layout='<w:pStyle w:val="ListBullet"/>'),
        para("Geese", layout='<w:pStyle w:val="ListNumber"/>'),
        para("Parks", layout='<w:pStyle w:val="Heading2"/>'),
        styles=STYLES,
    )
    asked, answer, bullet, number, heading = paragraphs(file, ".docx")
    assert (asked.bold, asked.colour, asked.indent, asked.lead) == (True, "1f4e79", 360, 0)
    assert (answer.bold, answer.lead, answer.gap) == (False, len("Ann:"), False)
    assert (bullet.listed, bullet.gap, number.listed) == ("bullet", True, "number")
    assert heading.heading


def test_a_label_that_word_types_by_itself_is_kept():
    start = docx.Document()
    start.part.numbering_part.element.extend(
        elements(
            '<w:abstractNum w:abstractNumId="90"><w:lvl w:ilvl="0"><w:numFmt w:val="decimal"/>'
            '<w:lvlText w:val="Q%1:"/></w:lvl></w:abstractNum>'
            '<w:num w:numId="90"><w:abstractNumId w:val="90"/></w:num>'
        )
    )
    asked = para("Why?", layout='<w:numPr><w:numId w:val="90"/></w:numPr>')
    assert texts(word(asked, asked, start=start), ".docx") == ["Q1: Why?", "Q2: Why?"]


def test_breaks_symbols_and_tick_boxes():
    box = field("begin", "<w:ffData><w:checkBox><w:checked/></w:checkBox></w:ffData>")
    file = word(
        para("one", '<w:r><w:br w:type="page"/></w:r>', "two", "<w:r><w:tab/></w:r>", "three"),
        para("Fine ", '<w:r><w:sym w:font="Wingdings" w:char="F04A"/></w:r>'),
        para(box, field("end"), " Release"),
        para("One sen", layout="<w:rPr><w:del/></w:rPr>"),
        para("tence."),
    )
    assert texts(file, ".docx") == ["one\ntwo\tthree", "Fine ☺", "☒ Release", "One sentence."]


def test_a_text_box_is_read_once():
    box = f"<w:pict><v:shape><w:txbxContent>{para('Boxed.')}</w:txbxContent></v:shape></w:pict>"
    both = f"<mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
    file = word(para("Before.", f"<w:r><mc:AlternateContent>{both}</mc:AlternateContent></w:r>"))
    assert texts(file, ".docx") == ["Before.", "Boxed."]


def test_tables_with_merged_shaded_and_deleted_cells():
    dark = '<w:gridSpan w:val="2"/><w:shd w:val="clear" w:fill="000000"/>'
    file = word(
        table(
            cell(para(run("Title", WHITE)), layout=dark) + cell(para("Time")),
            cell(para("Ann"), layout='<w:vMerge w:val="restart"/>') + cell(para("Yes.")),
            cell(para("Ann"), layout="<w:vMerge/>") + cell(para("No.")),
            "<w:trPr><w:del/></w:trPr>" + cell(para("Gone")),
        )
    )
    assert [(p.text, p.cell) for p in paragraphs(file, ".docx")] == [
        ("Title", (0, 0, 0)),
        ("Time", (0, 0, 2)),
        ("Ann", (0, 1, 0)),
        ("Yes.", (0, 1, 1)),
        ("No.", (0, 2, 1)),
    ]


def test_people_and_page_headers_stay_out_of_the_text():
    start = docx.Document()
    start.core_properties.author = "Ann Lee"
    start.core_properties.last_modified_by = "Microsoft Office User"
    start.sections[0].header.paragraphs[0].text = "Bo Chan, 3 May"
    start.add_comment(start.add_paragraph("Hello.").runs, "He cried here.", author="Cy Dunn")
    (part,) = parts(word(start=start), ".docx")
    assert [p.text for p in part.paragraphs] == ["Hello."]
    assert (part.names, part.margins) == (("Ann Lee", "Cy Dunn"), ("Bo Chan, 3 May",))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("document.xml", "document2.xml"),
        ("document.main+xml", "template.main+xml"),
        ('Target="styles.xml"', 'Target="../NULL"'),
        (
            "http://schemas.openxmlformats.org/wordprocessingml/2006/main",
            "http://purl.oclc.org/ooxml/wordprocessingml/main",
        ),
    ],
    ids=["Word Online", "template", "dangling link", "Strict"],
)
def test_other_packagings_open(old, new):
    members = unzipped(word(para("Hello.")))
    changed = {
        n.replace(old, new): c.replace(old.encode(), new.encode()) for n, c in members.items()
    }
    assert texts(zipped(changed), ".docx") == ["Hello."]


def test_embedded_text_is_refused_rather_than_lost():
    assert "only Word can show" in refusal(word(para("Hi."), "<w:altChunk/>"), ".docx")


def test_a_30000_word_paragraph_is_ordinary():
    assert len(texts(word(para("word " * 30_000)), ".docx")[0].split()) == 30_000
