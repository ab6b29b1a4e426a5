// The twin of search/spelling.py, which explains the method.
import { slips as SLIPS } from "../../../generator/heardhere/search/rules.json";
import { termOf } from "./words.js";

const SHORTEST = 4;
const LONG = 8;
const SECOND_SLIP = -30;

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
  const [known, near] = await Promise.all([index.related(term), nearWord(index, typed)]);
  return known ? typed : (near ?? typed);
}

/** The likeliest other word that the town said at least 2 ** `leastBand` times, if any is near. */
export async function nearWord(index, typed, leastBand = 0) {
  if (typed.length < SHORTEST || !/^[a-zа-яα-ω']+$/.test(typed)) return;
  const lists = [index.vocabulary("starts", typed[0]), index.vocabulary("ends", typed.slice(-3))];
  let best;
  let most = -Infinity;
  for (const bands of await Promise.all(lists)) {
    for (let band = leastBand; band < bands.length; band++) {
      for (const word of bands[band]) {
        const score = band + likelihood(typed, word, typed.length < LONG ? 1 : 2);
        const better = score > most || (score == most && word < best);
        if (better && termOf(word) != termOf(typed)) [best, most] = [word, score];
      }
    }
  }
  return best;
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
