// The twin of search/reader.py. Postings are {numbers, codes}: two lists of one length.
import { SEEDS, hashed, mixed, summed, unpack } from "./coding.js";
import { load } from "./load.js";
import { keyOf, parse } from "./query.js";
import { termOf } from "./words.js";

const REFERENCES_A_FILE = 1000;

/** How many of `size` sorted things pass the test. */
function passing(size, test) {
  let low = 0;
  while (low < size) {
    const middle = (low + size) >> 1;
    if (test(middle)) low = middle + 1;
    else size = middle;
  }
  return low;
}

const readyKey = ({ groups }) => groups.map(([part]) => keyOf(part)).join("+");

export const entryOf = (number, [interview, title, passage, question, text, ...unspoken]) => ({
  number, interview, title, passage, question, text, unspoken,
});

/** `folder` is that of one scope: the passages or the summaries. */
export function openIndex(folder, layout) {
  const file = (name) => load(`${folder}/${name}.js`);
  const hashedFile = (kind, key) => file(`${kind}/${hashed(key) % layout[kind]}`);
  const ends = summed(unpack(layout.sizes));
  const slots = summed(unpack(layout.slots ?? ""));
  let owners;
  const bounds = layout.bounds.split(" ").filter(Boolean);
  const bound = (n) => termOf(bounds[n].replace("+", "")) + (bounds[n].endsWith("+") ? " " : "");
  const wordsFile = (term) => passing(bounds.length, (n) => bound(n) <= term);
  const relatedKey = (term) =>
    `${hashed(term, SEEDS[1])}`.replace(/./g, (digit) => String.fromCharCode(35 + +digit));

  return {
    file,
    ends,
    size: ends[ends.length - 1],
    interviewOf(number) {
      if (!owners) {
        owners = new Uint32Array(ends[ends.length - 1]);
        ends.forEach((end, interview) => owners.fill(interview, ends[interview - 1], end));
      }
      return owners[number];
    },

    /** Whether the term's postings fill a file. */
    isCommon: (term) => bounds[wordsFile(term)]?.endsWith("+") && bound(wordsFile(term)) == `${term} `,

    async postings(term) {
      const rows = await file(`words/${wordsFile(term)}`);
      const row = rows[passing(rows.length, (n) => termOf(rows[n][0]) <= term) - 1];
      const [, gaps, codes] = row && termOf(row[0]) == term ? row : ["", "", ""];
      return { numbers: summed(unpack(gaps)), codes: unpack(codes) };
    },

    /** Wherever one term follows the other. A place is packed with the entry's grade. */
    async pair(first, second) {
      const [hash, key] = SEEDS.map((seed) => mixed(hashed(first, seed), hashed(second, seed)));
      const [steps, sizes, gaps, places] = (await file(`pairs/${hash % layout.pairs}`)).map(unpack);
      const at = summed(steps).indexOf(key);
      const end = summed(sizes)[at];
      const span = at < 0 ? [0, 0] : [end - sizes[at], end];
      return { numbers: summed(gaps.slice(...span)), places: places.slice(...span) };
    },

    vocabulary: async (kind, letters) =>
      (await hashedFile(kind, letters)).words.map((band) => (band ? band.split(" ") : [])),

    /** [words, passages] for each neighbour; undefined unless it is a known word. */
    related: async (key) => (await hashedFile("related", key))[relatedKey(key)],

    /** The first page of results for a query with no OR and no minus, if it was made at build time. */
    async ready(query) {
      const at = slots.indexOf(hashed(readyKey(query)) % layout.span);
      const pages = at < 0 ? [] : await file(`ready/${Math.floor(at / layout.share)}`);
      return pages.find((page) => readyKey(parse(page.query)) == readyKey(query));
    },

    async entry(number) {
      const rows = await file(`text/${Math.floor(number / layout.block)}`);
      const at = number % layout.block;
      const cell = (row, column) => (rows[row][column] === 0 ? cell(row - 1, column) : rows[row][column]);
      return entryOf(number, rows[at].map((_, column) => cell(at, column)));
    },

    reference: async (number) =>
      (await file(`references/${Math.floor(number / REFERENCES_A_FILE)}`))[number % REFERENCES_A_FILE],
  };
}
