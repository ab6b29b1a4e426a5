// Runs in every page of a locked site.
import { STORE } from "./lock/keys.js";

async function leaveIfLocked() {
  const stores = await caches.keys();
  if (!stores.some((name) => (STORE + location.href).startsWith(name))) location.reload();
}

// The Back button and other tabs must not keep showing a site that was locked again.
addEventListener("pageshow", (event) => event.persisted && leaveIfLocked());
let locking = false;
addEventListener("submit", (event) => (locking = event.target.action?.endsWith("/lock-again")));
new BroadcastChannel("heardhere-lock").onmessage = () => locking || leaveIfLocked();

// Chromium sends a link with `download` straight to the host, past the worker.
addEventListener("click", async (event) => {
  const link = event.target.closest?.("a[download]");
  if (event.defaultPrevented || !link?.href.startsWith(`${location.origin}/`)) return;
  event.preventDefault();
  const reply = await fetch(link.href).catch(() => null);
  if (!reply?.ok) return location.assign(link.href); // which says what is wrong
  const copy = document.createElement("a");
  // With no type, the browser leaves the name's ending alone.
  copy.href = URL.createObjectURL(new Blob([await reply.blob()], { type: "application/octet-stream" }));
  copy.download = link.download || decodeURIComponent(link.pathname.split("/").pop());
  copy.click();
  setTimeout(() => URL.revokeObjectURL(copy.href), 60_000);
});
