// The twin of search/spelling.py, which explains the method.
import { slips as SLIPS } from "../../../generator/heardhere/search/rules.json";
import { termOf } from "./words.js";

const SHORTEST = 4;
const LONG = 8;
const SECOND_SLIP = -40;

/** The query with each wanted word that nobody said replaced, where a near one was said. */
export async function corrected(index, query) {
  const mend = async (part) =>
    part.star ? part : { words: await Promise.all(part.words.map((word) => meant(index, word))) };
  const groups = await Promise.all(query.groups.map((group) => Promise.all(group.map(mend))));
  return { ...query, groups };
}

async function meant(index, typed) {
  const term = termOf(typed);
  if ((await index.postings(term)).numbers.length) return typed;
  const [known, near] = await Promise.all([index.related(term), nearWords(index, typed)]);
  return known ? typed : (near[0] ?? typed);
}

/** The other words, said at least 2 ** `leastBand` times, that take the fewest slips; likeliest first. */
export async function nearWords(index, typed, leastBand = 0) {
  if (typed.length < SHORTEST || !/^[a-zа-яα-ω']+$/.test(typed)) return [];
  const lists = [index.vocabulary("starts", typed[0]), index.vocabulary("ends", typed.slice(-3))];
  const near = [];
  for (const bands of await Promise.all(lists)) {
    for (let band = leastBand; band < bands.length; band++) {
      for (const word of bands[band]) {
        const score = band + likelihood(typed, word, typed.length < LONG ? 1 : 2);
        if (score > -Infinity) near.push({ word, score, term: termOf(word) });
      }
    }
  }
  near.sort((a, b) => b.score - a.score || (a.word < b.word ? -1 : 1));
  const seen = new Set([termOf(typed)]);
  const others = near.filter(({ term }) => !seen.has(term) && seen.add(term));
  return others.filter(({ score }) => score >= 0 || others[0].score < 0).map(({ word }) => word);
}

function likelihood(typed, word, slips) {
  if (typed == word) return 0;
  if (!slips || Math.abs(typed.length - word.length) > slips) return -Infinity;
  let same = 0;
  while (typed[same] == word[same]) same++;
  const after = (way, inTyped, inWord) => {
    const [left, right] = [typed.slice(same + inTyped), word.slice(same + inWord)];
    return SLIPS[way] + (left == right ? 0 : SECOND_SLIP + likelihood(left, right, slips - 1));
  };
  const swapped = typed[same] == word[same + 1] && typed[same + 1] == word[same];
  return Math.max(
    after("dropped", 0, 1),
    after("added", 1, 0),
    after("wrong", 1, 1),
    swapped ? after("swapped", 2, 2) : -Infinity,
  );
}
