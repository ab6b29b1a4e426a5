// The twin of search/query.py. A part is {words, star}; a query is {groups, without}.
import { GAP, bare, fold, termOf, wordsOf } from "./words.js";

const LONGEST = 64;
const PIECE = /(-?)"([^"]*)"?|((?:[0-9],(?=[0-9])|[^ ",;])+)/g;
const SPACE = /[\0- \x85\u1680\u2028\u2029\ufeff]/g;

/** Every text is a valid query. */
export function parse(text) {
  const groups = [];
  const without = [];
  let either = false;
  text = text.replace(SPACE, " ").replace(/(^| )OR(?![^ ])/g, "$1|or|");
  const pieces = [...fold(text).replace(SPACE, " ").matchAll(PIECE)].slice(0, LONGEST);
  for (const [, minus, phrase, run = ""] of pieces) {
    if (run == "|or|" && groups.length) {
      either = true;
      continue;
    }
    const words = wordsOf(phrase || run).filter((word) => word != GAP).slice(0, LONGEST);
    if (!words.length) continue;
    const part = { words, star: words.length == 1 && /\*[.?!)]*$/.test(run) };
    if (minus || /^-[^-]/.test(run)) without.push(part);
    else if (either) groups[groups.length - 1].push(part);
    else groups.push([part]);
    either = false;
  }
  return { groups, without };
}

/** The same for parts that find the same. */
export const keyOf = ({ words, star }) => (star ? `${bare(words[0])}*` : words.map(termOf).join(" "));

const partText = ({ words, star }) =>
  words.length > 1 ? `"${words.join(" ")}"` : words[0] + (star ? "*" : "");

/** What one would type to get this query. */
export const queryText = ({ groups, without }) =>
  [
    ...groups.map((group) => group.map(partText).join(" OR ")),
    ...without.map((part) => `-${partText(part)}`),
  ].join(" ");
