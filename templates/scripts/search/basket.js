// The quotes that this browser has saved for this site.
//
// Every later release must open what is stored: {format: 1, quotes: [{interview, passage, text,
// title, question, reference, note, partial, edition}]}. Add fields; never change one. `partial`
// marks a sentence of a summary, and `edition` is the index that the quote was last seen in.
const KEY = `heardhere.basket ${new URL("..", location).pathname}`;

let unsaved; // where the browser refuses to store anything, the basket lasts as long as the page

function read() {
  try {
    const stored = unsaved ?? JSON.parse(localStorage.getItem(KEY));
    if (Array.isArray(stored.quotes)) return stored;
  } catch {
    // Nothing has been stored, or storage is switched off.
  }
  return { format: 1, quotes: [] };
}

export const quotes = () => read().quotes;
export const isKept = () => !unsaved;

/** Applies `change` to what is stored now, which another tab may have altered. */
export function update(change) {
  const stored = read();
  stored.quotes = change(stored.quotes);
  try {
    localStorage.setItem(KEY, JSON.stringify(stored));
    unsaved = undefined;
  } catch {
    unsaved = stored;
  }
  dispatchEvent(new Event("storage"));
}

export const isSame = (one, other) =>
  one.interview == other.interview && one.passage == other.passage && one.text == other.text;

export const remove = (quote) => update((all) => all.filter((other) => !isSame(quote, other)));

export const amend = (quote, fields) =>
  update((all) => all.map((other) => (isSame(quote, other) ? { ...other, ...fields } : other)));
