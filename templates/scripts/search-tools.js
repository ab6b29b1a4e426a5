// The parts of the search page that a first search does not need.
import "./site.js";
import { exportButtons } from "./search/exports.js";
import { drawFilters, openFacets } from "./search/filters.js";
import { recheck } from "./search/recheck.js";
import { drawBasket } from "./search/saved.js";

/** Buttons that download every hit of the result on the page. */
function resultButtons(app, params, about) {
  return exportButtons(async () => {
    const { index, hits, mended, filters } = await app.search(params);
    const quote = async (number) => {
      const [entry, reference] = await Promise.all([index.entry(number), index.reference(number)]);
      return { ...entry, reference };
    };
    const title = [mended ?? params.get("q"), ...filters.map(([, label]) => label)].filter(Boolean).join(" · ");
    return { title, about: `${about}, from ${app.title}`, quotes: await Promise.all(hits.map(quote)) };
  }, "search-results");
}

heard({ drawBasket, drawFilters, openFacets, recheck, resultButtons });
