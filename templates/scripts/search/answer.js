// From an address's parameters to one page of results.
import { breathe, find } from "./match.js";
import { parse, queryText } from "./query.js";
import { PAGE, ranked } from "./ranking.js";
import { entryOf } from "./reader.js";
import { loadTools, passages, summaries } from "./site.js";
import { corrected } from "./spelling.js";
import { termOf } from "./words.js";

const IN_A_GROUP = 3; // hits shown for each interview
const FILTER = /^(theme|stance|feeling|question|date|interview|by\..+)$/;

export const filtersOf = (params) => [...params].filter(([name, value]) => value && FILTER.test(name));

/** Whether there is anything to look for. */
export function isAsked(params) {
  const { groups, without } = parse(params.get("q") ?? "");
  return groups.length + without.length + filtersOf(params).length > 0;
}

/**
 * Every hit, best first. `found` is what matched before the filters. With `orReady`, a mended
 * query gives its ready first page instead, if it has one.
 */
export async function search(params, { mend = true, orReady } = {}) {
  const inSummaries = params.get("in") == "summaries";
  const index = inSummaries ? await summaries() : passages;
  const filters = filtersOf(params);
  let query = parse(params.get("q") ?? "");
  let [found, sieve] = await Promise.all([
    find(index, query),
    filters.length && Promise.all([loadTools(), index.file("facets")]),
  ]);
  let mended;
  if (mend && !found.numbers.length) {
    const other = await corrected(passages, query);
    if (queryText(other) != queryText(query)) {
      query = other;
      mended = queryText(query);
      // The likeliest next step, which may spare the postings and ten files of text.
      const ready = orReady && (await readyPage(params, query));
      if (ready) return { ...ready, mended };
      found = await find(index, query);
    }
  }
  const facets = sieve && sieve[0].openFacets(index, sieve[1]);
  const numbers = facets ? facets.sift(found.numbers, filters) : found.numbers;
  await breathe(numbers.length);
  return {
    index, inSummaries, query, mended, found,
    filters: filters.map((filter) => [filter[0], facets.describe(...filter)]),
    marks: found.marks,
    hits: ranked(numbers, found.scores, index.interviewOf),
  };
}

/** What `search` gives, with counts, and with the entries of one page in `shown`, as groups. */
export async function answer(params, { mend = true } = {}) {
  const result = (await readyPage(params, parse(params.get("q") ?? ""))) ?? (await search(params, { mend, orReady: true }));
  if (result.shown) return result;
  const { index, hits } = result;
  await breathe(hits.length);
  const byInterview = new Map();
  for (const number of hits) {
    const interview = index.interviewOf(number);
    byInterview.get(interview)?.push(number) ?? byInterview.set(interview, [number]);
  }
  const grouped = params.get("group") == "interview" && !params.get("interview");
  const items = grouped ? [...byInterview.values()] : hits;
  const pages = Math.ceil(items.length / PAGE);
  const page = Math.max(Math.min(parseInt(params.get("page")) || 1, pages), 1);
  const here = items.slice((page - 1) * PAGE, page * PAGE);
  const entries = (numbers) => Promise.all(numbers.map(index.entry));
  const shown = grouped
    ? await Promise.all(here.map(async (all) => ({ size: all.length, entries: await entries(all.slice(0, IN_A_GROUP)) })))
    : [{ entries: await entries(here) }];
  const near = !result.found.numbers.length && mend && (await nearest(result));
  return { ...result, size: hits.length, interviews: byInterview.size, page, pages, shown, ...near };
}

/** The first page for a common word or phrase is made at build time. */
async function readyPage(params, query) {
  const parts = query.groups.flat();
  const plain = !filtersOf(params).length && !["in", "group", "page"].some((name) => params.get(name));
  if (!plain || query.without.length || parts.length > query.groups.length) return;
  const ready = await passages.ready(query);
  return ready && {
    index: passages, query, filters: [], related: ready.related,
    marks: parts.map(({ words }) => words.map(termOf)),
    size: ready.passages, interviews: ready.interviews, page: 1, pages: Math.ceil(ready.passages / PAGE),
    shown: [{ entries: ready.rows.map((row, n) => entryOf(ready.hits[n], row)) }],
  };
}

/** The entries that have the most of the query's words, and the rarest of them. */
async function nearest({ index, query, filters }) {
  const parts = query.groups.flat().flatMap((part) => (part.star ? [part] : part.words.map((word) => ({ words: [word] }))));
  if (parts.length < 2 || filters.length) return;
  const telling = parts.filter(({ words }) => words[0].length > 4 || !index.isCommon(termOf(words[0])));
  const any = (telling.length ? telling : parts).slice(0, 12);
  const { numbers, scores, marks } = await find(index, { groups: [any], without: query.without });
  const entries = await Promise.all(ranked(numbers, scores, index.interviewOf).slice(0, PAGE).map(index.entry));
  return { nearest: entries.length > 0, marks, shown: [{ entries }] };
}
