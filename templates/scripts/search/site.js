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

/** After a failure: if the site has been built again since this page was, goes to the new page. */
export async function leaveIfStale() {
  const now = await loadCurrent().catch(() => {});
  if (!now || (now.folder == folder && now.scripts == scripts)) return false;
  // An address that no cache has seen. If this is that address already, the news is not there yet.
  const address = new URL(location);
  const version = now.folder + now.scripts;
  if (address.searchParams.get("v") == version) return false;
  address.searchParams.set("v", version);
  location.replace(address);
  return true;
}
