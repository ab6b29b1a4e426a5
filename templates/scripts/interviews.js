// Sorts and filters the list of interviews. The address holds the choices, so Back works.
// A page has only its own share of the cards, so the first choice fetches all of them.
import { count, element, figure, fill } from "./search/dom.js";
import { load } from "./search/load.js";

const [form, list, tally, more, pager] = ["list-controls", "list", "tally", "more", "pager"].map((name) =>
  document.querySelector(`[data-${name}]`),
);
const { words: box, order } = form.elements;
const filters = [...form.querySelectorAll("[data-filter]")];
const asBuilt = { cards: [...list.children], tally: tally.textContent };
const ORDERS = {
  longest: (a, b) => b.words - a.words,
  shortest: (a, b) => a.words - b.words,
  newest: (a, b) => b.period.localeCompare(a.period),
  oldest: (a, b) => (a.period || "9").localeCompare(b.period || "9"),
};
let all;
let waiting = []; // the cards that match and are not shown yet
let turn = 0; // a slow answer must not replace a later one

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const chosen = () => [...new FormData(form)].filter(([name, value]) => value && (name != "order" || value in ORDERS));

/** A row is a Card of publish/pages/interview_list.py. They come in order of title. */
function cardOf([id, title, keywords, particulars, words, period, choices]) {
  const text = plain(`${title} ${keywords} ${particulars}`);
  return { id, title, keywords, particulars, words, period, choices, text };
}

const drawCard = ({ id, title, keywords, particulars }) =>
  element(
    "li",
    { class: "card" },
    element("h2", {}, element("a", { href: `${id}/index.html` }, title)),
    element("p", {}, keywords),
    element("p", { class: "meta" }, particulars),
  );

function matching() {
  const words = plain(box.value).split(/[\s,]+/);
  const found = all.filter(
    ({ text, choices }) =>
      words.every((word) => text.includes(word)) &&
      filters.every(({ name, value }) => !value || choices.includes(`${name}=${value}`)),
  );
  return order.value in ORDERS ? found.sort(ORDERS[order.value]) : found;
}

/** Gives the first card that it added. */
function showMore() {
  const added = waiting.splice(0, list.dataset.atOnce).map(drawCard);
  list.append(...added);
  more.hidden = !waiting.length;
  return added[0];
}

async function update() {
  const mine = ++turn;
  const narrowed = chosen().length > 0;
  if (narrowed && !all) {
    fill(tally, "Loading the whole list…");
    const rows = await load(list.dataset.all).catch(() => {});
    if (mine != turn) return;
    if (!rows) {
      const again = element("button", { onclick: update }, "Try again");
      return fill(tally, "The whole list did not load. Check the connection. ", again);
    }
    all = rows.map(cardOf);
  }
  waiting = narrowed ? matching() : [];
  fill(tally, narrowed ? `${figure(waiting.length)} of ${count(all.length, "interview")}` : asBuilt.tally);
  fill(list, !narrowed && asBuilt.cards);
  if (pager) pager.hidden = narrowed;
  showMore();
}

for (const [name, value] of new URLSearchParams(location.search)) {
  const control = form.elements.namedItem(name);
  if (control) control.value = value;
}
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", () => {
  history.replaceState(null, "", `?${new URLSearchParams(chosen())}`);
  update();
});
more.addEventListener("click", () => showMore().querySelector("a").focus());
form.hidden = false;
if (chosen().length) update();
