// Gives a page's search box its suggestions.
import { loadCurrent } from "./search/load.js";
import { suggestIn } from "./search/suggest.js";

const form = document.querySelector("form.searchbox");
const base = new URL(".", form.action).href;
let current;

async function locate() {
  current ??= loadCurrent(base);
  const { folder, starts } = await current.catch(() => (current = undefined));
  return { folder: base + folder, starts };
}

suggestIn(form, locate);
form.elements.q.addEventListener("focus", () => locate().catch(() => {}));
// The search page loads this once its box has the focus.
if (document.activeElement == form.elements.q) locate().catch(() => {});
heard(true);
