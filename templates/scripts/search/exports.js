// Quotes as Markdown, CSV, Word or paper. Each has its interview and a link that works anywhere.
import { byId, element, fill, passageLink } from "./dom.js";
import { load } from "./load.js";

const LABELS = { md: "Markdown", csv: "CSV", docx: "Word", print: "Print" };
const WORD_WRITER = new URL("search-word.js", document.currentScript.src).href;

/** `gather` gives {title, about, quotes}. */
export function exportButtons(gather, name) {
  const status = element("span", { class: "meta", role: "status" });
  const button = (kind) => {
    const onclick = async () => {
      fill(status, "Gathering the quotes…");
      const loaded = await Promise.all([gather(), kind == "docx" ? load(WORD_WRITER) : WRITERS[kind]]).catch(() => {});
      fill(status, !loaded && "Part of it did not load. Check the connection and try again.");
      if (!loaded) return;
      const [report, write] = loaded;
      const quotes = report.quotes.map((quote) => ({ ...quote, link: new URL(passageLink(quote), location).href }));
      if (kind == "print") print({ ...report, quotes });
      else save(`${name}.${kind}`, write({ ...report, quotes }));
    };
    return element("button", { onclick }, LABELS[kind]);
  };
  return element("p", { class: "exports screen" }, ["docx", "csv", "md", "print"].map(button), status);
}

// The twins of publish/formats/markdown.py and spreadsheet.py.
const escaped = (text) =>
  text
    .replace(/\s+/g, " ")
    .trim()
    .replace(/[\\`*_[\]<>|~{$&!#]/g, "\\$&")
    .replace(/^([+=-])/, "\\$1")
    .replace(/^(\d+)([.)])/, "$1\\$2");

// A spreadsheet would run a cell that starts like a formula.
const cell = (text = "") => `"${text.replace(/^[=+\-@\t\r\n＝＋－＠]/, "'$&").replaceAll('"', '""')}"`;

const WRITERS = {
  md({ title, about, quotes }) {
    const blocks = quotes.flatMap(({ question, text, title, link, note }) => [
      `## [${escaped(title)}](<${link}>)`,
      question && `*${escaped(question)}*`,
      `> ${escaped(text)}`,
      note?.trim() && `Note: ${escaped(note)}`,
    ]);
    return `${[`# ${escaped(title)}`, escaped(about), ...blocks].filter(Boolean).join("\n\n")}\n`;
  },
  csv({ quotes }) {
    const rows = quotes.map((quote) => [quote.title, quote.question, quote.text, quote.note, quote.link, quote.reference]);
    const header = ["Interview", "Question", "Quote", "Note", "Link", "Reference"];
    return `\ufeff${[header, ...rows].map((row) => `${row.map((text) => cell(text))}\r\n`).join("")}`;
  },
};

function save(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

function print({ title, about, quotes }) {
  const sheet = fill(
    byId("sheet"),
    element("h1", {}, title),
    element("p", {}, about),
    quotes.map(({ question, text, title, link, note }) =>
      element(
        "figure",
        { class: "quote" },
        question && element("p", { class: "asked" }, question),
        element("blockquote", {}, text),
        note && element("p", {}, `Note: ${note}`),
        element("figcaption", {}, `${title} · ${link}`),
      ),
    ),
  );
  // It shows on paper only, and stays until the page changes: a phone prints it later.
  sheet.hidden = false;
  window.print();
}
