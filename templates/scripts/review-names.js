// Turns the ticks in the review of names into lines for the settings.
// Ticks last as long as the tab, so that they follow the reader from list to list.

const STORE = `heardhere-names:${location.pathname.replace(/[^/]*$/, "")}`;
const lines = document.querySelector("#lines");
const boxes = [...document.querySelectorAll(".choices input")];
const settled = JSON.parse(lines.dataset.lists);
const ticks = new Map(JSON.parse(sessionStorage.getItem(STORE) ?? "[]"));

function list(name) {
  const all = new Map([...settled[name].map((word) => [word, name]), ...ticks]);
  const words = [...all].filter(([, choice]) => choice === name);
  const rows = words.map(([word]) => `  ${JSON.stringify(word)},\n`).join("");
  return `${name} = [${rows && "\n"}${rows}]`;
}

function show() {
  for (const box of boxes) box.checked = ticks.get(box.value) === box.name;
  lines.value = `${list("hide")}\n${list("keep")}`;
  sessionStorage.setItem(STORE, JSON.stringify([...ticks]));
}

async function copy(button) {
  const source = document.getElementById(button.dataset.copies);
  if (source.select) source.select();
  else getSelection().selectAllChildren(source);
  const copied = await navigator.clipboard?.writeText(source.value ?? source.textContent).then(
    () => true,
    () => false,
  );
  button.textContent = copied ? "Copied" : "Now press Ctrl+C";
  document.querySelector("[data-status]").textContent = button.textContent;
}

document.addEventListener("change", ({ target }) => {
  if (target.checked) ticks.set(target.value, target.name);
  else ticks.delete(target.value);
  show();
});

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-copies]")) copy(target);
  if (target.matches("[data-keep-rest]")) {
    for (const box of boxes) if (!ticks.has(box.value)) ticks.set(box.value, "keep");
    show();
  }
});

for (const button of document.querySelectorAll("button[hidden]")) button.hidden = false;
show();
