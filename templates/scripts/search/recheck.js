// Finds each saved quote again in a newer build of the site.
import { wordsOf } from "./words.js";

const ALIKE = 0.6; // the share of a quote's pairs of words that an edited passage must keep
const TELLING = 12; // words; two people might both say fewer

/**
 * Quotes take on their present wording, so a name hidden since then is hidden here too. One that
 * is no longer on the site leaves. Gives how many left; if a download fails, none does.
 */
export async function recheck(app) {
  const { basket, edition } = app;
  const old = basket.quotes().filter((quote) => quote.edition != edition || !quote.reference);
  if (!old.length) return 0;
  const { interviews } = await app.passages.file("facets");
  const now = await Promise.all(old.map((quote) => refound(app, interviews, quote)));
  basket.update((all) => {
    const kept = [];
    for (const quote of all) {
      const at = old.findIndex((other) => basket.isSame(quote, other));
      if (at >= 0 && !now[at]) continue;
      const fresh = { ...quote, ...now[at] };
      const twin = kept.find((other) => basket.isSame(fresh, other));
      if (twin) twin.note = [twin.note, fresh.note].filter(Boolean).join("\n");
      else kept.push(fresh);
    }
    return kept;
  });
  return now.filter((found) => !found).length;
}

async function refound(app, interviews, quote) {
  const index = app.passages;
  const at = interviews.findIndex(([id]) => id == quote.interview);
  const entry = at < 0 ? await afterRename(app, quote) : await within(index, at, quote);
  if (!entry) return;
  const { interview, passage, title, question, text } = entry;
  const wording = quote.partial && text.includes(quote.text) ? {} : { text, question, partial: false };
  return { interview, passage, title, ...wording, reference: await index.reference(entry.number), edition: app.edition };
}

async function within(index, interview, quote) {
  const first = index.ends[interview - 1] ?? 0;
  const entries = await Promise.all(Array.from({ length: index.ends[interview] - first }, (_, n) => index.entry(first + n)));
  const named = entries.find(({ passage }) => passage == quote.passage);
  return named ?? mostAlike(entries, quote);
}

/** A renamed file has a new id, and its passages keep theirs. */
async function afterRename(app, quote) {
  const runs = quote.text.split(/[[(<*][^\])>*]*[\])>*]/).map(wordsOf);
  const longest = runs.reduce((best, run) => (run.length > best.length ? run : best));
  if (runs.flat().length < TELLING) return;
  const params = new URLSearchParams({ q: `"${longest.slice(0, TELLING).join(" ")}"` });
  const { hits } = await app.search(params, { mend: false });
  const entries = await Promise.all(hits.slice(0, 20).map(app.passages.entry));
  const same = entries.filter(({ passage }) => passage == quote.passage);
  return same.length == 1 ? same[0] : undefined;
}

function mostAlike(entries, quote) {
  const pairs = (text) => wordsOf(text).map((word, n, words) => `${words[n - 1]} ${word}`);
  const wanted = pairs(quote.text);
  let best;
  let most = Math.max(ALIKE * wanted.length, TELLING / 2);
  for (const entry of entries) {
    const held = new Set(pairs(entry.text));
    const shared = wanted.filter((pair) => held.has(pair)).length;
    if (shared > most) [best, most] = [entry, shared];
  }
  return best;
}
