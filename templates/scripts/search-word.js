// The smallest Word file that has headings, quotes and links. It loads when someone asks for one.
import { strToU8, zipSync } from "fflate";

const OPEN_XML = "http://schemas.openxmlformats.org";
const RELATION = `${OPEN_XML}/officeDocument/2006/relationships`;
const NAMES = `xmlns:w="${OPEN_XML}/wordprocessingml/2006/main" xmlns:r="${RELATION}"`;
const WORD_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml";
const STYLES = [
  ["Normal", "Normal", '<w:spacing w:after="100"/>', '<w:rFonts w:ascii="Calibri" w:hAnsi="Calibri"/><w:sz w:val="22"/>'],
  ["Heading1", "heading 1", '<w:outlineLvl w:val="0"/>', '<w:b/><w:sz w:val="34"/>'],
  ["Question", "Question", "<w:keepNext/>", "<w:b/>"],
  ["Quote", "Quote", '<w:keepNext/><w:ind w:left="425"/>', ""],
  ["Source", "Source", '<w:spacing w:after="320"/><w:ind w:left="425"/>', '<w:color w:val="0B5394"/><w:u w:val="single"/>'],
];

const xml = (text) =>
  text.replace(/[\0-\x1f\ufffe\uffff]/g, " ").replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
const run = (text) => `<w:r><w:t xml:space="preserve">${xml(text)}</w:t></w:r>`;
const paragraph = (style, runs) => `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr>${runs}</w:p>`;
const relation = (id, type, target, mode = "Internal") =>
  `<Relationship Id="${id}" Type="${RELATION}/${type}" Target="${xml(target)}" TargetMode="${mode}"/>`;
const relations = (list) =>
  `<Relationships xmlns="${OPEN_XML}/package/2006/relationships">${list.join("")}</Relationships>`;

/** The bytes of a .docx file. */
function wordFile({ title, about, quotes }) {
  const body = quotes.flatMap((quote, n) => [
    quote.question ? paragraph("Question", run(quote.question)) : "",
    paragraph("Quote", run(quote.text)),
    quote.note ? paragraph("Quote", run(`Note: ${quote.note}`)) : "",
    paragraph("Source", `<w:hyperlink r:id="link${n}">${run(quote.title)}</w:hyperlink>`),
  ]);
  const styles = STYLES.map(
    ([id, name, layout, letters], n) =>
      `<w:style w:type="paragraph" w:styleId="${id}"${n ? "" : ' w:default="1"'}><w:name w:val="${name}"/>` +
      `${n ? '<w:basedOn w:val="Normal"/>' : ""}<w:pPr>${layout}</w:pPr><w:rPr>${letters}</w:rPr></w:style>`,
  );
  return zip({
    "[Content_Types].xml":
      `<Types xmlns="${OPEN_XML}/package/2006/content-types">` +
      '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>' +
      `<Override PartName="/word/document.xml" ContentType="${WORD_TYPE}.document.main+xml"/>` +
      `<Override PartName="/word/styles.xml" ContentType="${WORD_TYPE}.styles+xml"/></Types>`,
    "_rels/.rels": relations([relation("main", "officeDocument", "word/document.xml")]),
    "word/_rels/document.xml.rels": relations([
      relation("styles", "styles", "styles.xml"),
      ...quotes.map(({ link }, n) => relation(`link${n}`, "hyperlink", link, "External")),
    ]),
    "word/styles.xml": `<w:styles ${NAMES}>${styles.join("")}</w:styles>`,
    "word/document.xml":
      `<w:document ${NAMES}><w:body>${paragraph("Heading1", run(title))}` +
      `${paragraph("Normal", run(about))}${body.join("")}</w:body></w:document>`,
  });
}

function zip(parts) {
  const files = Object.entries(parts).map(([path, text]) => [path, strToU8(`<?xml version="1.0" encoding="UTF-8"?>${text}`)]);
  return zipSync(Object.fromEntries(files));
}

heard(wordFile);
