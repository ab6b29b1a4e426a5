// The service worker of a locked site. It answers each request with the decrypted file, and keeps
// nothing, so a browser holds no readable copy once the site is locked again.
import { fits, forget, open, recall } from "./lock/keys.js";
import { WORKER, siteAround } from "./lock/site.js";

const root = self.registration.scope;
const TYPES = {
  html: "text/html; charset=utf-8",
  css: "text/css; charset=utf-8",
  js: "text/javascript; charset=utf-8",
  json: "application/json",
  md: "text/plain; charset=utf-8", // which every browser shows
  txt: "text/plain; charset=utf-8",
  csv: "text/csv; charset=utf-8",
  docx: "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
  svg: "image/svg+xml",
  png: "image/png",
  jpg: "image/jpeg",
  jpeg: "image/jpeg",
  gif: "image/gif",
  webp: "image/webp",
};

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (!address.startsWith(root) || address.endsWith(`/${WORKER}`) || address.endsWith(".bin")) return;
  if (request.method === "POST" && address.endsWith("/lock-again")) {
    event.respondWith(lockAgain());
  } else if (request.method === "GET" || request.method === "HEAD") {
    event.respondWith(answer(request, address));
  }
});

async function answer(request, address) {
  const secret = await recall(root);
  if (!secret) return fetch(request);
  const path = decoded(address.slice(root.length)).replace(/(^|\/)$/, "$1index.html");
  const file = await open(root, secret, path);
  if (file) return respond(file, path);

  // The lock or the passphrase may have changed, or another locked site may lie below this one.
  const [site, current] = await Promise.all([siteAround(address), fits(root, secret)]);
  if (!site?.root.startsWith(root)) await self.registration.unregister();
  if (site?.root !== root || !current) return fetch(request, { cache: "no-store" });
  if (request.mode === "navigate" && (await open(root, secret, `${path}/index.html`))) {
    return Response.redirect(`${address}/${request.url.slice(address.length)}`);
  }
  // An open site may lie below it too, as a project's does below its owner's.
  if ((await fetch(address, { method: "HEAD" })).ok) return fetch(request);
  return respond(await open(root, secret, "404.html"), "404.html", 404);
}

function decoded(path) {
  try {
    return decodeURIComponent(path);
  } catch {
    return path; // a stray "%"
  }
}

function respond(file, path, status = 200) {
  const type = TYPES[path.split(".").pop()] ?? "application/octet-stream";
  return new Response(file, { status, headers: { "Content-Type": type, "Cache-Control": "no-store" } });
}

async function lockAgain() {
  await forget(root);
  new BroadcastChannel("heardhere-lock").postMessage(root); // to the site's other tabs
  return Response.redirect(root, 303);
}
