// The twin of search/ranking.py, but for the scoring itself, which is in lunr.js.
import { boosts, perInterview } from "../../../generator/heardhere/search/rules.json";

export { boosts as BOOSTS, pageSize as PAGE } from "../../../generator/heardhere/search/rules.json";
export const GRADES = boosts.length;

/** How often a posting's entry has the term. */
export const timesOf = (code) => Math.floor(code / GRADES) + 1;

const shuffled = (number) => Math.imul(number, 2654435761) >>> 0;

/** Every interview's best two by score, then every interview's next two, and so on. */
export function ranked(numbers, scores, interviewOf) {
  const seen = [];
  const rounds = [];
  for (const number of [...numbers].sort((a, b) => scores[b] - scores[a] || shuffled(a) - shuffled(b))) {
    const interview = interviewOf(number);
    seen[interview] = (seen[interview] ?? -1) + 1;
    (rounds[Math.floor(seen[interview] / perInterview)] ??= []).push(number);
  }
  return rounds.flat();
}
