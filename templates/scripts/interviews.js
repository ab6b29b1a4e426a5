// Sorts and filters the list of interviews. The address holds the choices, so Back works.
const form = document.querySelector("[data-list-controls]");
const list = document.querySelector("[data-list]");
const tally = document.querySelector("[data-tally]");
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const items = [...list.children].map((element, place) => ({
  element,
  place,
  text: plain(element.textContent),
  facts: JSON.parse(element.dataset.facts),
  words: Number(element.dataset.words),
  period: element.dataset.period,
}));
const orders = {
  title: (a, b) => a.place - b.place,
  longest: (a, b) => b.words - a.words,
  shortest: (a, b) => a.words - b.words,
  newest: (a, b) => b.period.localeCompare(a.period),
  oldest: (a, b) => (a.period || "9").localeCompare(b.period || "9"),
};
const filters = [...form.querySelectorAll("[data-filter]")];
const { contains, order } = form.elements;
let shownOrder = "title";

function update() {
  const words = plain(contains.value).split(/\s+/);
  let shown = 0;
  for (const { element, text, facts } of items) {
    element.hidden = !(
      words.every((word) => text.includes(word)) &&
      filters.every(({ name, value }) => !value || facts.includes(`${name}=${value}`))
    );
    shown += !element.hidden;
  }
  if (order.value !== shownOrder && order.value in orders) {
    shownOrder = order.value;
    list.append(...[...items].sort(orders[shownOrder]).map((item) => item.element));
  }
  const all = items.length.toLocaleString("en");
  tally.textContent = `${shown.toLocaleString("en")} of ${all} interview${all === "1" ? "" : "s"}`;
}

for (const [name, value] of new URLSearchParams(location.search)) {
  const control = form.elements.namedItem(name);
  if (control) control.value = value;
}
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", () => {
  update();
  const chosen = [...new FormData(form)].filter(([, value]) => value);
  history.replaceState(null, "", `?${new URLSearchParams(chosen)}`);
});
form.hidden = false;
update();
