// The search page. Its address is its whole state.
// This runs in the head, so that the first files are on their way before the page is drawn.
import { answer, filtersOf, isAsked, search } from "./search/answer.js";
import * as basket from "./search/basket.js";
import { byId, changed, count, element, fill } from "./search/dom.js";
import { drawRelated } from "./search/related.js";
import { drawResults, tally } from "./search/results.js";
import { edition, leaveIfStale, loadSuggestions, loadTools, passages } from "./search/site.js";

const PAUSE = 450; // ms without a key, after which what has been typed is looked up

const drawn = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
const app = { basket, edition, filtersOf, go, passages, search };
const address = () => new URLSearchParams(location.search);
let turn = 0; // a slow answer must not replace a later one
let showing; // the query string of the page's contents
let result;
let typing; // the timer
let isDraft = false; // whether the address is of a search that is still being typed

document.documentElement.classList.add("js");
const firstShown = show();

function go(to, { draft = false, answered } = {}) {
  clearTimeout(typing);
  history[isDraft || to == location.search ? "replaceState" : "pushState"](null, "", to);
  isDraft = draft;
  return show(answered);
}

/** Runs a step that downloads; if that fails, says so and offers to try again. */
async function trying(step, again = () => trying(step)) {
  const mine = turn;
  try {
    await step(() => mine == turn);
  } catch (error) {
    console.warn(error);
    await drawn;
    if ((await leaveIfStale().catch(() => false)) || mine != turn) return;
    const onclick = async () => {
      fill(byId("trouble"));
      if (!address().has("v") || !(await leaveIfStale(true).catch(() => false))) again();
    };
    const message = "Part of the search did not load. Check the connection. ";
    fill(byId("trouble"), element("p", { class: "notice" }, message, element("button", { onclick }, "Try again")));
    return true;
  }
}

async function show(answered) {
  const mine = ++turn;
  const params = address();
  showing = location.search;
  const view = params.get("view") == "saved" ? "basket" : isAsked(params) ? "found" : "start";
  const failed = await trying(async (isCurrent) => {
    const [now] = await Promise.all([
      view == "found" && (answered ?? answer(params)),
      drawn.then(() => isCurrent() && prepare(params, view, answered)),
    ]);
    if (view == "basket" && (await recheck())) return;
    const tools = view == "basket" && (await loadTools());
    if (!isCurrent()) return;
    if (tools) tools.drawBasket(app);
    if ((result = now)) {
      drawResults(result, copyReference);
      byId("download").hidden = !result.size;
      // The results stand without these, so their failure is passed over.
      drawRelated(result, params, isCurrent).catch(() => {});
    }
    for (const id of ["found", "start", "basket"]) byId(id).hidden = id != view;
    drawPanels();
  }, show);
  if (mine != turn) return;
  byId("found").removeAttribute("aria-busy");
  if (failed) {
    byId("found").hidden = true;
    fill(byId("count"));
  }
}

function prepare(params, view, keepBox) {
  const typed = params.get("q") ?? "";
  if (!keepBox) byId("q").value = typed;
  document.title = `${typed && `${typed} · `}Search · ${app.title}`;
  byId("sheet").hidden = true;
  byId("start").hidden = view != "start";
  byId("bar").hidden = view == "basket";
  byId("found").setAttribute("aria-busy", true);
  fill(byId("trouble"));
  fill(byId("mended"));
  fill(byId("count"), view == "found" && "Searching…");
  drawSaved();
}

function drawPanels() {
  const params = address();
  if (!byId("filters").hidden) {
    trying(async (isCurrent) => (await loadTools()).drawFilters(app, params, isCurrent));
  }
  if (byId("download").open && result) {
    const about = tally(result);
    trying(async () => fill(byId("exports"), (await loadTools()).resultButtons(app, params, about)));
  }
}

function drawSaved() {
  const quotes = basket.quotes();
  const link = fill(byId("saved"), `Saved quotes (${quotes.length})`);
  link.href = changed({ view: "saved", page: address().get("page") });
  link.parentNode.hidden = !quotes.length || address().has("view");
  for (const tick of byId("results").querySelectorAll("input")) {
    tick.checked = quotes.some((quote) => basket.isSame(quote, tick.quote));
  }
}

/** Gives true when the page is being left for a newer one. */
async function recheck() {
  // A page from a cache would take its own old index for the truth.
  if (basket.quotes().some((quote) => quote.edition != edition) && (await leaveIfStale())) return true;
  const gone = await (await loadTools()).recheck(app);
  const message = `${count(gone, "saved quote")} ${gone > 1 ? "are" : "is"} no longer on the site, and left your list.`;
  if (gone) fill(byId("gone"), element("p", { class: "notice" }, message));
}

function copyReference(button, index, number) {
  trying(async () => {
    [button.dataset.copy] = await Promise.all([index.reference(number), loadTools()]);
    button.click();
  });
}

/** While a person types, only a search that finds something takes the place of the last. */
async function lookAhead(typed) {
  const to = changed({ q: typed });
  const params = new URLSearchParams(to);
  if (typed.trim().length < 3 || typed.includes("*") || !isAsked(params)) return;
  const mine = turn;
  const answered = await answer(params, { mend: false }).catch(() => {});
  if (answered?.size && mine == turn && byId("q").value == typed) go(to, { draft: true, answered });
}

drawn.then(() => {
  const box = byId("q");
  app.title = document.querySelector(".brand")?.textContent ?? "";
  // Searching works without suggestions, so their failure needs no message.
  box.addEventListener("focus", () => loadSuggestions().catch(() => {}));
  box.form.addEventListener("submit", (event) => {
    event.preventDefault();
    go(changed({ q: box.value.trim() }));
    if (matchMedia("(pointer: coarse)").matches) box.blur(); // the keyboard would hide the results
  });
  box.addEventListener("input", () => {
    clearTimeout(typing);
    typing = setTimeout(lookAhead, PAUSE, box.value);
  });
  box.addEventListener("blur", () => (isDraft = false));
  byId("filter").onclick = ({ target }) => {
    byId("filters").hidden = !byId("filters").hidden;
    target.setAttribute("aria-expanded", !byId("filters").hidden);
    drawPanels();
  };
  byId("download").ontoggle = drawPanels;
  addEventListener("storage", drawSaved);
  addEventListener("popstate", () => {
    isDraft = false;
    if (location.search != showing) show(); // the skip link changes only the fragment
  });
  addEventListener("click", async (event) => {
    const link = event.target.closest("[data-state]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    await go(link.getAttribute("href"));
    scrollTo(0, 0);
    (byId("basket").hidden ? byId("count") : byId("basket").querySelector("h2")).focus({ preventScroll: true });
  });
  if (!location.search) box.focus();
});

// A withdrawn quote leaves the basket even if nobody opens it. If this fails, opening it tries again.
firstShown.then(() => basket.quotes().some((quote) => quote.edition != edition) && recheck()).catch(() => {});
