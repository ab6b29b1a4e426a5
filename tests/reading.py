"""Builds small files, and reads them as the read stage does."""

import io
import zipfile

import docx
import openpyxl
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from heardhere.read.file import read_file

NAMESPACES = (
    nsdecls("w", "r", "m") + ' xmlns:v="urn:schemas-microsoft-com:vml"'
    ' xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)


def parts(data, suffix):
    file = read_file(data.encode() if isinstance(data, str) else data, suffix)
    assert file.problem is None
    return file.parts


def paragraphs(data, suffix):
    (part,) = parts(data, suffix)
    return part.paragraphs


def texts(data, suffix):
    return [paragraph.text for paragraph in paragraphs(data, suffix)]


def refusal(data, suffix):
    file = read_file(data.encode() if isinstance(data, str) else data, suffix)
    assert (file.failure, file.parts) == ("unreadable", ())
    return file.problem


def run(text, look=""):
    return f'<w:r><w:rPr>{look}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def para(*runs, layout=""):
    inside = "".join(piece if piece.startswith("<") else run(piece) for piece in runs)
    return f"<w:p><w:pPr>{layout}</w:pPr>{inside}</w:p>"


def elements(xml):
    return list(parse_xml(f"<w:body {NAMESPACES}>{xml}</w:body>"))


def saved(document):
    out = io.BytesIO()
    document.save(out)
    return out.getvalue()


def word(*blocks, styles="", start=None):
    """A Word file with these blocks of XML as its body."""
    word_file = start or docx.Document()
    word_file.styles.element.extend(elements(styles))
    word_file.element.body[-1:-1] = elements("".join(blocks))
    return saved(word_file)


def zipped(members):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return out.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def workbook(*sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    return saved(book)


def pdf(*pages, annotations=""):
    """A PDF with these content streams as its pages. /R is Helvetica and /B its bold."""
    fonts = "/R<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>"
    fonts += "/B<</Type/Font/Subtype/Type1/BaseFont/Helvetica-Bold>>"
    kids = " ".join(f"{3 + 2 * n} 0 R" for n in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"]
    for n, page in enumerate(pages):
        objects.append(
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents {4 + 2 * n} 0 R"
            f"/Annots[{annotations}]/Resources<</Font<<{fonts}>>>>>>"
        )
        objects.append(f"<</Length {len(page)}>>\nstream\n{page}\nendstream")
    body = "".join(f"{n} 0 obj\n{item}\nendobj\n" for n, item in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R>>\n%%EOF".encode()


def line(text, y, x=72, font="R"):
    return f"BT /{font} 12 Tf {x} {y} Td ({text}) Tj ET\n"
