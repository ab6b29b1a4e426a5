// Draws a page of results.
import * as basket from "./basket.js";
import { byId, count, element, figure, fill, passageLink, stateLink } from "./dom.js";
import { edition } from "./site.js";
import { termSpans } from "./words.js";

export const tally = ({ size, interviews, index, inSummaries }) =>
  `${count(size, inSummaries ? "summary line" : "passage")} in ${figure(interviews)} of ${count(index.ends.length, "interview")}`;

export function drawResults(result, copyReference) {
  const { size, shown, mended, nearest, filters } = result;
  const why = result.found?.numbers.length
    ? "Nothing matches with these filters."
    : nearest
      ? "No passage matches all of this. These come nearest."
      : "No passage matches. Try another word for it.";
  fill(byId("mended"), mended && ["Showing results for ", element("b", {}, mended)]);
  fill(byId("count"), size ? tally(result) : why);
  fill(
    byId("chosen"),
    [...filters, ...(result.inSummaries ? [["in", "Summaries only"]] : [])].map(([name, label]) =>
      element("li", {}, stateLink({ [name]: "" }, { "aria-label": `Remove the filter ${label}` }, `${label} ✕`)),
    ),
  );
  const saved = basket.quotes();
  const list = ({ entries }) =>
    entries.length > 0 &&
    element("ol", { class: "plain" }, entries.map((entry) => hit(entry, result, saved, copyReference)));
  fill(
    byId("results"),
    shown.map((group) => {
      const { interview, title } = group.entries[0] ?? {};
      const more = group.size > group.entries.length;
      return [
        group.size && element("h2", {}, title),
        list(group),
        more && element("p", {}, stateLink({ interview }, {}, `All ${group.size} from this interview`)),
      ];
    }),
  );
  drawPages(result);
}

function hit(entry, { index, marks, nearest, inSummaries }, saved, copyReference) {
  const { number, interview, passage, title, question, text } = entry;
  const quote = { interview, passage, text, title, question };
  const tick = element("input", {
    type: "checkbox",
    "aria-describedby": `hit${number}`,
    onchange() {
      if (!tick.checked) return basket.remove(quote);
      const fields = { note: "", partial: !!inSummaries, edition };
      basket.update((all) => [...all.filter((other) => !basket.isSame(quote, other)), { ...quote, ...fields }]);
      // If this fails, the basket looks it up when it is opened.
      index.reference(number).then((reference) => basket.amend(quote, { reference }), () => {});
    },
  });
  tick.quote = quote;
  tick.checked = saved.some((other) => basket.isSame(quote, other));
  const onclick = ({ target }) => target.dataset.copy || copyReference(target, index, number);
  return element(
    "li",
    { class: "quote", "data-result": nearest ? "nearest" : "", "data-interview": interview, "data-passage": passage },
    question && element("p", { class: "asked" }, question),
    element("blockquote", {}, marked(entry, marks)),
    element(
      "p",
      { class: "source" },
      element("a", { href: passageLink(entry), id: `hit${number}` }, title),
      passage && [
        element("label", { class: "screen" }, tick, " Save"),
        element("button", { "data-copy": "", onclick }, "Copy reference"),
      ],
    ),
  );
}

function marked({ text, unspoken }, marks) {
  const spans = termSpans(text, unspoken);
  const cuts = [0];
  spans.forEach(([, start], at) => {
    for (const run of marks) {
      if (!run.every((term, n) => spans[at + n]?.[0] == term)) continue;
      const end = spans[at + run.length - 1][2];
      if (cuts.length > 1 && start <= cuts[cuts.length - 1]) cuts.push(Math.max(cuts.pop(), end));
      else cuts.push(start, end);
    }
  });
  return cuts.map((cut, n) => {
    const piece = text.slice(cut, cuts[n + 1]);
    return n % 2 ? element("mark", {}, piece) : piece;
  });
}

function drawPages({ page, pages }) {
  const to = (number, label, kind = "") =>
    stateLink({ page: number > 1 && number }, { class: kind }, label);
  byId("pages").hidden = pages < 2;
  fill(
    byId("pages"),
    page > 2 && to(1, "First"),
    page > 1 && to(page - 1, "Previous", "button"),
    element("span", { class: "meta" }, `Page ${figure(page)} of ${figure(pages)}`),
    page < pages && to(page + 1, "Next", "button"),
    page < pages - 1 && to(pages, "Last"),
  );
}
