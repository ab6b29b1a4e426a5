// The twin of search/words.py, which explains the rules.
import {
  apart, endInE, endings, irregular, letters, takeEs, takeS, whole, word,
} from "../../../generator/heardhere/search/rules.json";

export const GAP = "•";

// Unicode classes are slow to compile, and nearly all text is plain once it is folded.
const wordOf = (letter) => new RegExp(word.replaceAll("@", letter), "gu");
const PLAIN_WORD = wordOf("[a-z]");
let anyWord;
const pattern = (folded) =>
  /[^\0-\x7f\u2010-\u2027]/.test(folded)
    ? (anyWord ??= wordOf("(?:(?![0-9぀-ヿ㐀-鿿])[\\p{L}\\p{N}])"))
    : PLAIN_WORD;

const ENDINGS = endings.map(([ending, added]) => [new RegExp(ending, "u"), `$1${added}`]);
const APART = apart.split(" ");
const plurals = (words, ending) => words.split(" ").map((one) => [one + ending, one]);
const SINGULARS = new Map([
  ...Object.entries(irregular),
  ...plurals(whole, ""),
  ...plurals(`${endInE} ${takeS}`, "s"),
  ...plurals(takeEs, "es"),
]);

const spelt = (character) => letters[character] ?? character;
const foldCharacter = (character) =>
  [...spelt(character).normalize("NFKD").replace(/[\xad\u0300-\u036f\u200b-\u200d]/g, "").toLowerCase()]
    .map(spelt)
    .join("");
const owner = (found) => found.replace(/([^0-9])'s$/, "$1");

/** In lower case, with no accents and with straight quotation marks. */
export const fold = (text) => text.replace(/[^\0-\x7f]/gu, foldCharacter).toLowerCase();

/** Folded, and without a possessive ending. */
export function wordsOf(text) {
  const folded = fold(text);
  return (folded.match(pattern(folded)) ?? []).map(owner);
}

export const bare = (text) => text.replace(/[',.]/g, "");

/** What a word shares with its plural. */
export function termOf(text) {
  if (text == GAP) return "";
  if (APART.includes(text)) return text;
  text = bare(text);
  const ending = ENDINGS.find(([found]) => found.test(text));
  return SINGULARS.get(text) ?? (ending ? text.replace(...ending) : text);
}

/** [term, start, end] for each word. Each of the `unspoken` marks in the text counts as a gap. */
export function termSpans(text, unspoken = []) {
  for (const mark of unspoken) text = text.replaceAll(mark, ` ${GAP}`.padEnd(mark.length));
  let folded = "";
  const starts = [];
  const ends = [];
  let place = 0;
  for (const character of text) {
    folded += character < "\x80" ? character : foldCharacter(character);
    while (starts.length < folded.length) {
      starts.push(place);
      ends.push(place + character.length);
    }
    place += character.length;
  }
  return [...folded.toLowerCase().matchAll(pattern(folded))].map(({ 0: found, index }) => [
    termOf(owner(found)),
    starts[index],
    ends[index + found.length - 1],
  ]);
}
