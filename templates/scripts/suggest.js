// Gives a page's search box its suggestions.
import { loadCurrent } from "./search/load.js";
import { suggestIn } from "./search/suggest.js";

const form = document.querySelector("form.searchbox");
const base = new URL(".", form.action).href;
let current;

async function locate() {
  current ??= loadCurrent(base).catch((error) => {
    current = undefined; // so that the next letter tries again
    throw error;
  });
  const { folder, starts } = await current;
  return { folder: base + folder, starts };
}

suggestIn(form, locate);
form.elements.q.addEventListener("focus", () => locate().catch(() => {}));
// The search page loads this once its box has the focus.
if (document.activeElement == form.elements.q) locate().catch(() => {});
heard(true);
