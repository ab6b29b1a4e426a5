// Narrows results by theme, stance and the like, and draws the panel that offers to.
import { unpack } from "./coding.js";
import { byId, changed, element, figure, fill } from "./dom.js";

const opened = new WeakMap();

/** `facets` is the file that search/indexing/facets.py makes. */
export function openFacets(index, facets) {
  if (!opened.has(facets)) opened.set(facets, open(index, facets));
  return opened.get(facets);
}

function open(index, { interviews, filters: stored }) {
  const filters = stored.map((filter) => {
    const held = unpack(filter.held);
    const choicesOf = (number) => filter.sets[held[filter.byInterview ? index.interviewOf(number) : number]];
    return { ...filter, choicesOf };
  });
  const oneInterview = {
    name: "interview", label: "Interview", choices: interviews, choicesOf: (number) => [index.interviewOf(number)],
  };
  const lookUp = (name, value) => {
    const filter = [...filters, oneInterview].find((each) => each.name == name);
    return [filter, filter?.choices.findIndex(([id]) => id == value) ?? -1];
  };
  return {
    filters,
    interviews,
    describe(name, value) {
      const [filter, choice] = lookUp(name, value);
      return `${filter?.label ?? name}: ${filter?.choices[choice]?.[1] ?? value}`;
    },
    sift: (numbers, chosen) =>
      chosen.reduce((left, [name, value]) => {
        const [filter, choice] = lookUp(name, value);
        return choice < 0 ? [] : left.filter((number) => filter.choicesOf(number).includes(choice));
      }, numbers),
  };
}

/** Each choice shows how many hits it would leave, given the other filters. */
export async function drawFilters(app, params, isCurrent) {
  const other = new URLSearchParams(params);
  other.set("in", params.get("in") == "summaries" ? "passages" : "summaries");
  const [{ index, found, hits, inSummaries }, opposite] = await Promise.all([app.search(params), app.search(other)]);
  const facets = openFacets(index, await index.file("facets"));
  if (!isCurrent()) return;
  const chosen = app.filtersOf(params);

  const selects = facets.filters.map(({ name, label, choices, choicesOf, guess }) => {
    const sizes = choices.map(() => 0);
    for (const number of facets.sift(found.numbers, chosen.filter(([each]) => each != name))) {
      for (const choice of choicesOf(number)) sizes[choice]++;
    }
    const options = choices.map(([value, text], n) =>
      (sizes[n] || value == params.get(name)) && element("option", { value }, `${text} (${figure(sizes[n])})`),
    );
    const select = control("select", name, () => select.value);
    fill(select, element("option", { value: "" }, "Any"), options).value = params.get(name) ?? "";
    const title = element("span", {}, label, guess && element("span", { class: "guess" }, " estimate"));
    return options.some(Boolean) && element("label", {}, title, select);
  });

  function control(tag, name, value, attributes) {
    return element(tag, { name, ...attributes, onchange: () => app.go(changed({ [name]: value() })) });
  }
  function tick(name, value, label) {
    const box = control("input", name, () => box.checked && value, { type: "checkbox" });
    box.checked = params.get(name) == value;
    return element("label", { class: "tick" }, box, ` ${label}`);
  }

  const panel = byId("filters");
  const focused = panel.contains(document.activeElement) && document.activeElement.name;
  fill(
    panel,
    selects,
    tick("in", "summaries", `Summaries only (${figure((inSummaries ? hits : opposite.hits).length)})`),
    tick("group", "interview", "Group by interview"),
  );
  [...panel.querySelectorAll("[name]")].find(({ name }) => name == focused)?.focus();
}
