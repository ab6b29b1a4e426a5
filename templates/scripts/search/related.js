// What else to search for: related words, and a likelier spelling.
import { byId, count, element, figure, fill, stateLink } from "./dom.js";
import { search } from "./answer.js";
import { keyOf, parse, queryText } from "./query.js";
import { passages } from "./site.js";
import { nearWords } from "./spelling.js";

const MOST = 6;
const RARE = 3; // passages; a word said in fewer may be the typist's own slip

/** `isCurrent` tells whether this result is still the one on the page. */
export async function drawRelated(result, params, isCurrent) {
  const { query, filters, inSummaries } = result;
  const box = fill(byId("related"));
  const [part, ...others] = query.groups.flat();
  if (!part) return;
  const draw = (offers) => {
    if (!isCurrent()) return;
    const chips = offers.slice(0, MOST).map(({ words, size, wider }) =>
      element("li", {}, stateLink(
        { q: queryText(wider) },
        { "aria-label": `Include ${words}, ${count(size, "passage")}` },
        `+ ${words} `,
        element("small", {}, figure(size)),
      )),
    );
    fill(box, chips.length > 0 && element("ul", { class: "chips", "aria-label": "Related words" }, chips));
  };

  // The counts that come with related words hold only when nothing else narrows the search.
  if (query.groups.length + query.without.length + filters.length > 1 || inSummaries) {
    const onclick = async () => {
      const offers = await offersFor(query).then((all) => counted(all, params)).catch(() => {});
      if (!offers) return fill(button, "That did not load. Try again");
      draw(offers);
      if (!offers.length) fill(box, element("p", { class: "meta" }, "No related word finds anything here."));
      box.focus();
    };
    const button = element("button", { class: "quiet", onclick }, "Related words");
    return fill(box, button);
  }
  draw(await offersFor(query, result.related));
  const [[typed]] = parse(params.get("q")).groups;
  if (others.length || part.star || part.words.length > 1 || (result.size >= RARE && !result.mended)) return;
  const near = await nearWords(passages, typed.words[0], result.size && !result.mended ? 5 : 0);
  const links = near.filter((word) => word != part.words[0]).slice(0, 2).map((q) => stateLink({ q }, {}, q));
  if (!links.length || !isCurrent()) return;
  const line = byId("mended");
  fill(line, [...line.childNodes], result.mended ? ". Or did you mean " : "Did you mean ", links[0], links[1] && " or ", links[1], "?");
}

/** For each neighbour, the query with it as a further choice, and with it in the word's place. */
async function offersFor(query, known) {
  const seen = new Set([...query.groups.flat(), ...query.without].map(keyOf));
  const lists = await Promise.all(query.groups.map(([part]) => known ?? passages.related(keyOf(part))));
  const offers = lists.flatMap((list, at) =>
    (list ?? []).map(([words, size], rank) => {
      const part = { words: words.split(" ") };
      const using = (parts) => ({ ...query, groups: query.groups.map((group, n) => (n == at ? parts : group)) });
      return { words, size, rank, part, wider: using([...query.groups[at], part]), instead: using([part]) };
    }),
  );
  return offers.filter(({ part }) => !seen.has(keyOf(part))).sort((a, b) => a.rank - b.rank);
}

async function counted(offers, params) {
  const sized = offers.slice(0, 2 * MOST).map(async (offer) => {
    const other = new URLSearchParams(params);
    other.set("q", queryText(offer.instead));
    return { ...offer, size: (await search(other, { mend: false })).hits.length };
  });
  return (await Promise.all(sized)).filter(({ size }) => size);
}
