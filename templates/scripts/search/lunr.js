// The one module that touches lunr; search/ranking.py explains how it is used.
// Its stemmer, stop words and query parser are left out: they are half its size, and unused.
import "./lunr-name.js";
import "lunr/lib/utils.js";
import "lunr/lib/field_ref.js";
import "lunr/lib/set.js";
import "lunr/lib/idf.js";
import "lunr/lib/token.js";
import "lunr/lib/tokenizer.js";
import "lunr/lib/pipeline.js";
import "lunr/lib/vector.js";
import "lunr/lib/token_set.js";
import "lunr/lib/token_set_builder.js";
import "lunr/lib/index.js";
import "lunr/lib/builder.js";
import "lunr/lib/match_data.js";
import "lunr/lib/query.js";
import { BOOSTS, GRADES, timesOf } from "./ranking.js";

/** What each code of each part adds. A part is the codes of all the entries that have it. */
export function codeScores(parts, total) {
  const builder = new lunr.Builder();
  builder.field("text");
  builder.b(0);
  parts.forEach((codes, part) => {
    for (const code of new Set(codes)) {
      const entry = { id: `${part} ${code}`, text: Array(timesOf(code)).fill(part) };
      builder.add(entry, { boost: BOOSTS[code % GRADES] });
    }
  });
  // How rare a term is comes from the whole collection, not from these few entries.
  builder.documentCount = total;
  const found = Object.entries(builder.invertedIndex);
  const entries = found.map(([, posting]) => posting.text);
  for (const [part, posting] of found) posting.text = parts[part];
  const index = builder.build();
  found.forEach(([, posting], n) => (posting.text = entries[n]));

  const scores = parts.map(() => []);
  const ask = (query) => found.forEach(([part]) => query.term(part, { usePipeline: false }));
  for (const { ref, score } of found.length ? index.query(ask) : []) {
    const [part, code] = ref.split(" ");
    scores[part][code] = score;
  }
  return scores;
}
