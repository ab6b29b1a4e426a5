// This build of the site: its two indexes, and the parts of the page's code that load on demand.
import { load, loadCurrent } from "./load.js";
import { openIndex } from "./reader.js";

const { folder, layout, scripts } = JSON.parse(document.getElementById("site").textContent);

export const edition = folder;
export const passages = openIndex(`${folder}/passages`, layout);

export const summaries = async () =>
  openIndex(`${folder}/summaries`, await load(`${folder}/summaries/layout.js`));

export const loadScoring = () => load(`${scripts}/search-lunr.js`);
export const loadTools = () => load(`${scripts}/search-tools.js`);
export const loadSuggestions = () => load(`${scripts}/suggest.js`);

/**
 * Whether the site has been built again since this page was; if so, goes to the new page. It asks
 * for an address that no cache has seen, but only once unless a person `insists`.
 */
export async function leaveIfStale(insists) {
  const now = await loadCurrent();
  const version = `${now.folder}-${now.scripts}`;
  if (version == `${folder}-${scripts}`) return false;
  const address = new URL(location);
  if (address.searchParams.get("v") != version) {
    address.searchParams.set("v", version);
    location.replace(address);
  } else if (insists) location.reload();
  else throw new Error("The new page has not reached this browser yet");
  return true;
}
