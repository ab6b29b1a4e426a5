// Draws the basket.
import { byId, count, element, fill, passageLink, stateLink } from "./dom.js";
import { exportButtons } from "./exports.js";

export function drawBasket(app) {
  const { basket } = app;
  const quotes = basket.quotes();
  const heading = element("h2", { tabindex: -1 }, "Saved quotes");
  const gather = async () => ({
    title: "Saved quotes",
    about: `${count(basket.quotes().length, "quote")} from ${app.title}`,
    quotes: basket.quotes(),
  });
  const redraw = () => drawBasket(app).focus();
  const empty = () => {
    if (confirm("Remove all saved quotes and their notes?")) basket.update(() => []);
    redraw();
  };
  const kept = basket.isKept()
    ? "They are kept in this browser only."
    : "This browser will not keep them, so download them before you leave.";
  fill(
    byId("basket"),
    element("p", { class: "screen" }, stateLink({ page: new URLSearchParams(location.search).get("page") }, {}, "Back to the search")),
    heading,
    element("p", { class: "meta" }, quotes.length ? `${count(quotes.length, "quote")}. ${kept}` : "Tick Save under a quote to keep it here."),
    quotes.length > 0 && [
      exportButtons(gather, "saved-quotes"),
      element("ol", { class: "plain" }, quotes.map((quote, n) => item(basket, quote, `saved${n}`, redraw))),
      element("button", { class: "quiet", onclick: empty }, "Remove all"),
    ],
  );
  return heading;
}

function item(basket, quote, id, redraw) {
  const oninput = ({ target }) => basket.amend(quote, { note: target.value });
  const onclick = () => {
    basket.remove(quote);
    redraw();
  };
  const about = { "aria-describedby": id };
  return element(
    "li",
    { class: "quote", "data-saved": "" },
    quote.question && element("p", { class: "asked" }, quote.question),
    element("blockquote", {}, quote.text),
    element(
      "p",
      { class: "source" },
      element("a", { href: passageLink(quote), id }, quote.title),
      element("button", { class: "quiet", onclick, ...about }, "Remove"),
      element("button", { "data-copy": quote.reference ?? "" }, "Copy reference"),
    ),
    element("textarea", { rows: 1, placeholder: "Add a note", "aria-label": "Note", oninput, ...about }, quote.note),
  );
}
