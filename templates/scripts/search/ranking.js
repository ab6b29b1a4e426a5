// The twin of search/ranking.py, but for the scoring itself, which is in lunr.js.
import { boosts, perInterview } from "../../../generator/heardhere/search/rules.json";

export { boosts as BOOSTS, pageSize as PAGE } from "../../../generator/heardhere/search/rules.json";
export const GRADES = boosts.length;

/** How often a posting's entry has the term. */
export const timesOf = (code) => Math.floor(code / GRADES) + 1;

// Ties are broken by the entry's number times SHUFFLE. Times UNSHUFFLE, that is the number again.
const SHUFFLE = 2654435761;
const UNSHUFFLE = 244002641;

/** Every interview's best two by score, then every interview's next two, and so on. */
export function ranked(numbers, scores, interviewOf) {
  // Score and tie-break go into one number, since a sort with no callback is ten times as fast.
  const levels = Float64Array.from(new Set(numbers.map((number) => scores[number]))).sort().reverse();
  const levelOf = new Map([...levels].map((score, level) => [score, level * 2 ** 32]));
  const keys = new Float64Array(numbers.map((n) => levelOf.get(scores[n]) + (Math.imul(n, SHUFFLE) >>> 0)));
  const seen = [];
  const rounds = [];
  keys.sort().forEach((key) => {
    const number = Math.imul(key, UNSHUFFLE);
    const interview = interviewOf(number);
    seen[interview] = (seen[interview] ?? -1) + 1;
    (rounds[Math.floor(seen[interview] / perInterview)] ??= []).push(number);
  });
  return [].concat(...rounds);
}
