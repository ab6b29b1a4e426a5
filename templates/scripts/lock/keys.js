// The browser's half of publish/send/lock.py. `root` is always the site's address, ending in "/".

const encode = (text) => new TextEncoder().encode(text);

/** One owner's Pages sites share their storage, so each keeps its secret under its own address. */
export const STORE = "heardhere-lock ";

/** The slow step, done once. Only letters and digits count, as in passphrase.py. */
export async function secretOf(passphrase, { salt, iterations }) {
  const letters = passphrase.normalize("NFKD").replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();
  const key = await crypto.subtle.importKey("raw", encode(letters), "PBKDF2", false, ["deriveBits"]);
  const recipe = { name: "PBKDF2", hash: "SHA-256", salt: encode(salt), iterations };
  return crypto.subtle.deriveBits(recipe, key, 256);
}

export async function remember(root, secret) {
  await (await caches.open(STORE + root)).put(root, new Response(secret));
}

/** The secret, or undefined while the site is locked. */
export async function recall(root) {
  return (await caches.match(root, { cacheName: STORE + root }))?.arrayBuffer();
}

export function forget(root) {
  return caches.delete(STORE + root);
}

/** A file of the site as a stream, or null if the host has none. Throws if the host fails. */
export async function open(root, secret, path) {
  const master = await crypto.subtle.importKey("raw", secret, "HKDF", false, ["deriveKey"]);
  const keyFor = (use, kind, ability) => {
    const recipe = { name: "HKDF", hash: "SHA-256", salt: new Uint8Array(), info: encode(use) };
    return crypto.subtle.deriveKey(recipe, master, { ...kind, length: 256 }, false, [ability]);
  };
  const namer = await keyFor("names", { name: "HMAC", hash: "SHA-256" }, "sign");
  const digest = new Uint8Array(await crypto.subtle.sign("HMAC", namer, encode(path)), 0, 16);
  const name = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  // Pages lets a browser reuse a file for ten minutes; a withdrawal should not wait for that.
  const reply = await fetch(`${root}${name.slice(0, 2)}/${name.slice(2)}.bin`, { cache: "no-cache" });
  // Some hosts answer every unknown address with the home page.
  if (reply.status === 404 || (reply.ok && isPage(reply))) return null;
  if (!reply.ok) throw new Error(`The host answered ${reply.status}.`);
  const sealed = new Uint8Array(await reply.arrayBuffer());
  const packed = await crypto.subtle.decrypt(
    { name: "AES-GCM", iv: sealed.subarray(0, 12), additionalData: encode(path) },
    await keyFor("content", { name: "AES-GCM" }, "decrypt"),
    sealed.subarray(12),
  );
  return new Response(packed).body.pipeThrough(new DecompressionStream("gzip"));
}

/** Whether the site, as it is published now, opens with this secret. */
export async function fits(root, secret) {
  return Boolean(await open(root, secret, "proof"));
}

export function isPage(reply) {
  return Boolean(reply.headers.get("Content-Type")?.startsWith("text/html"));
}
