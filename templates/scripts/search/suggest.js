// Suggestions under the search box, from the town's own words and phrases.
import { hashed } from "./coding.js";
import { element, fill } from "./dom.js";
import { load } from "./load.js";
import { bare, fold, termOf } from "./words.js";

const MOST = 6;
const MOST_PHRASES = 3;

/** `locate` gives {folder, starts}: where the index is, and how many files its words take. */
export function suggestIn(form, locate) {
  const input = form.elements.q;
  const list = element("ul", { id: "suggestions", role: "listbox", "aria-label": "Suggestions", hidden: "" });
  form.append(list);
  input.setAttribute("role", "combobox");
  input.setAttribute("aria-autocomplete", "list");
  input.setAttribute("aria-controls", list.id);
  let offered = [];
  let active = -1;
  let turn = 0;

  function draw(choices, at = -1) {
    turn++;
    [offered, active] = [choices, at];
    fill(list, choices.map(({ label }, n) =>
      element("li", { id: `suggestion${n}`, role: "option", "aria-selected": n == at, onclick: () => choose(n) }, label),
    ));
    list.hidden = !choices.length;
    input.setAttribute("aria-expanded", !list.hidden);
    if (at < 0) input.removeAttribute("aria-activedescendant");
    else input.setAttribute("aria-activedescendant", `suggestion${at}`);
  }

  function choose(n) {
    input.value = offered[n].value;
    form.requestSubmit();
  }

  draw([]);
  list.onmousedown = (event) => event.preventDefault(); // which would take the focus, and close it
  input.addEventListener("blur", () => draw([]));
  form.addEventListener("submit", () => draw([]));
  input.addEventListener("input", offer);
  if (document.activeElement == input && input.value != new URLSearchParams(location.search).get("q")) offer();

  async function offer() {
    const mine = ++turn;
    // Searching works without them, so a failure here needs no message.
    const choices = await suggestions(input.value, locate).catch(() => []);
    if (mine == turn) draw(choices);
  }

  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!offered.length || event.isComposing) return;
    if (step) draw(offered, ((active + step + offered.length + 2) % (offered.length + 1)) - 1);
    else if (event.key == "Escape") draw([]);
    else if (event.key == "Enter" && active >= 0) choose(active);
    else return;
    event.preventDefault();
  });
}

async function suggestions(text, locate) {
  const [, before, last] = /^(.*?)([^\s",;-]*)$/s.exec(text.slice(-200));
  const start = bare(fold(last));
  const whole = fold(text).replace(/^\s*"/, "").trimStart();
  if (!whole || text.length > 200) return [];
  const { folder, starts } = await locate();
  const file = (kind, letters) => load(`${folder}/passages/${kind}/${hashed([...letters][0]) % starts}.js`);
  const [known, phraseBands] = await Promise.all([start && file("starts", start), file("phrases", whole)]);
  if (whole.length < 2) return []; // but its files are here for the next letter

  const phrases = commonest(phraseBands, "|", (phrase) => phrase.startsWith(whole));
  const small = start ? known.small.split(" ") : [];
  const seen = new Set();
  const isNew = (word) => !seen.has(termOf(word)) && seen.add(termOf(word));
  const fits = (word) => word[0] == start[0] && bare(word).startsWith(start) && !small.includes(word) && isNew(word);
  const words = start.length > 1 ? commonest(known.words, " ", fits) : [];
  const ofWords = words.map((word) => ({ label: before + word, value: before + word }));
  const ofPhrases = phrases.map((phrase) => ({ label: phrase, value: `"${phrase}"` }));
  const choices = before.trim()
    ? [...ofPhrases, ...ofWords.filter(({ label }) => !phrases.includes(fold(label).replace('"', "")))]
    : [...ofWords.slice(0, MOST - Math.min(phrases.length, MOST_PHRASES)), ...ofPhrases];
  return choices.slice(0, MOST);
}

function commonest(bands, between, fits) {
  const found = [];
  for (let band = bands.length - 1; band >= 0 && found.length < MOST; band--) {
    found.push(...bands[band].split(between).filter((text) => text && fits(text)));
  }
  return found.slice(0, MOST);
}
