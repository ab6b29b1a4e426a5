// Finds a locked site from any address within it.

export const WORKER = "worker.js";

/** The nearest site at or above the address: its root, salt and iterations. Null if none. */
export async function siteAround(address) {
  const { origin, pathname } = new URL(address);
  for (const folders = pathname.split("/").slice(0, -1); folders.length; folders.pop()) {
    const root = `${origin}${folders.join("/")}/`;
    const reply = await fetch(root + WORKER, { cache: "no-store" });
    const recipe = reply.ok && /^\/\/ heardhere (\{.*\})/.exec(await reply.text());
    if (recipe) return { ...JSON.parse(recipe[1]), root };
  }
  return null;
}
