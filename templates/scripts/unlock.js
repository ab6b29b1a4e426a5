// The unlock page. The host shows it at every address of a locked site, until the worker takes over.
import { fits, forget, recall, remember, secretOf } from "./lock/keys.js";
import { WORKER, siteAround } from "./lock/site.js";

const form = document.querySelector("[data-unlock]");
const field = form.querySelector("#passphrase");
const problem = document.querySelector("#problem");
const status = document.querySelector("[role=status]");

const UNABLE =
  "This browser cannot open a locked site. Open the link in an up-to-date Chrome, Edge, Firefox " +
  "or Safari, not in a private window or inside another app, and let it store site data.";
const UNREACHABLE = "The site could not be reached. Check your connection, then try again.";
const ENTRIES = "heardhere-entries";

function tell(trouble, progress = "") {
  problem.textContent = trouble;
  status.textContent = progress;
}

function obstacle() {
  if (location.protocol === "file:") {
    return "A locked site cannot open from a folder. Put it on a web host, or ask for a zip of it.";
  }
  if (!isSecureContext) return "A locked site opens only at an address that starts with https://";
  try {
    const able = navigator.serviceWorker && crypto.subtle && caches && sessionStorage;
    return able && self.DecompressionStream && self.BroadcastChannel ? "" : UNABLE;
  } catch {
    return UNABLE; // site data is blocked
  }
}

async function startWorker(root) {
  const registration = await navigator.serviceWorker.register(root + WORKER);
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (worker.state !== "activated") {
    if (worker.state === "redundant") throw new Error("The worker did not start.");
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
}

/** Loads this same address again, now through the worker. */
async function enter(root, secret) {
  tell("", "Opening…");
  try {
    await startWorker(root);
    await remember(root, secret);
    // A browser that always goes past the worker would come back here for ever.
    const lately = JSON.parse(sessionStorage[ENTRIES] ?? "[]").filter((t) => t > Date.now() - 10_000);
    if (lately.length > 4) return tell(UNABLE);
    sessionStorage[ENTRIES] = JSON.stringify([...lately, Date.now()]);
  } catch {
    return tell(navigator.onLine ? UNABLE : UNREACHABLE);
  }
  // A reload would keep this page's scroll position, and so miss the passage after the "#".
  const address = location.href;
  history.replaceState(null, "", "?opening");
  location.replace(address);
}

async function unlock(site) {
  tell("", "Checking…");
  field.removeAttribute("aria-invalid");
  const secret = await secretOf(field.value, site);
  if (await fits(site.root, secret)) return enter(site.root, secret);
  tell("That is not the passphrase. Check the spelling, or ask whether it has been changed.");
  field.setAttribute("aria-invalid", "true");
  field.focus();
}

async function start() {
  if (obstacle()) return tell(obstacle());
  tell("", "One moment…");
  const site = await siteAround(location.href);
  if (!site) return tell("This site has just changed. Load the page again in a few minutes.");
  // After a forced reload, which goes past the worker, the secret is still here.
  const known = await recall(site.root);
  if (known && (await fits(site.root, known))) return enter(site.root, known);
  await forget(site.root);
  tell(known ? "The passphrase has been changed. Ask for the new one." : "");
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    unlock(site).catch(() => tell(UNREACHABLE));
  });
  form.querySelector("[data-show]").addEventListener("change", ({ target }) => {
    field.type = target.checked ? "text" : "password";
  });
  form.hidden = document.querySelector("[data-after]").hidden = false;
  field.focus();
}

start().catch((error) => tell(error.name === "SecurityError" ? UNABLE : UNREACHABLE));
