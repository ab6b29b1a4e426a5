// The twin of search/match.py.
import { unpack } from "./coding.js";
import { keyOf } from "./query.js";
import { BOOSTS, GRADES, timesOf } from "./ranking.js";
import { loadScoring } from "./site.js";
import { bare, termOf } from "./words.js";

const MANY = 8000;

const all = (items, task) => Promise.all(items.map(task));

/** Between two steps over very many entries, lets the page take a key press. */
export const breathe = (size) => size > MANY && new Promise((resolve) => setTimeout(resolve));

/**
 * The entries that match, in no order of merit, with `scores` by entry and the runs of terms to
 * mark. An empty query matches every entry.
 */
export async function find(index, { groups, without }) {
  const parts = new Map(groups.flat().map((part) => [keyOf(part), part]));
  const keys = [...parts.keys()];
  const [wanted, unwanted, marks, grades, codeScores] = await Promise.all([
    all([...parts.values()], (part) => postingsOf(index, part)),
    all(without, (part) => postingsOf(index, part)),
    all([...parts.values()], (part) => runsOf(index, part)),
    groups.length ? "" : index.file("grades"),
    loadScoring(),
  ]);
  const scores = new Float64Array(index.size);
  unpack(grades).forEach((grade, number) => (scores[number] = BOOSTS[grade]));
  const work = wanted.reduce((sum, { codes }) => sum + codes.length, 0);
  await breathe(work);
  const weighed = codeScores(wanted.map(({ codes }) => codes), index.size);
  await breathe(work);
  weighed.forEach((weights, part) => {
    const { numbers, codes } = wanted[part];
    numbers.forEach((number, n) => (scores[number] += weights[codes[n]]));
  });

  const groupsMet = new Int8Array(index.size);
  groups.forEach((group, n) => {
    for (const part of group) {
      for (const number of wanted[keys.indexOf(keyOf(part))].numbers) {
        if (groupsMet[number] == n) groupsMet[number]++;
      }
    }
  });
  for (const { numbers } of unwanted) for (const number of numbers) groupsMet[number] = -1;
  const numbers = [];
  for (let at = -1; (at = groupsMet.indexOf(groups.length, at + 1)) >= 0; ) numbers.push(at);
  return { numbers, scores, marks: marks.flat() };
}

async function runsOf(index, { words, star }) {
  if (!star) return [words.map(termOf)];
  const start = bare(words[0]);
  const known = (await index.vocabulary("starts", [...start][0])).flat();
  return [...new Set(known.filter((word) => bare(word).startsWith(start)).map(termOf))].map((term) => [term]);
}

async function postingsOf(index, part) {
  const runs = await runsOf(index, part);
  if (part.words.length > 1) return phrase(index, runs[0]);
  const each = await all(runs, ([term]) => index.postings(term));
  if (each.length == 1) return each[0];
  const merged = new Map();
  for (const { numbers, codes } of each) numbers.forEach((number, n) => add(merged, number, codes[n]));
  return listed(merged);
}

/** Every other pair of neighbours, and the last, cover all the words. */
async function phrase(index, terms) {
  const last = terms.length - 2;
  const offsets = [...terms.keys()].filter((at) => at == last || (at < last && at % 2 == 0));
  const pairs = await all(offsets, (at) => index.pair(terms[at], terms[at + 1]));
  const [first, ...others] = pairs.map(({ numbers, places }, pair) =>
    numbers.map((number, n) => number * 2 ** 24 + places[n] - offsets[pair] * GRADES),
  );
  const rest = others.map((starts) => new Set(starts));
  const { numbers, places } = pairs[0];
  const found = new Map();
  first.forEach((start, n) => {
    if (rest.every((starts) => starts.has(start))) add(found, numbers[n], places[n] % GRADES);
  });
  return listed(found);
}

const add = (codes, number, code) =>
  codes.set(number, codes.has(number) ? codes.get(number) + timesOf(code) * GRADES : code);

const listed = (codes) => ({ numbers: [...codes.keys()], codes: [...codes.values()] });
