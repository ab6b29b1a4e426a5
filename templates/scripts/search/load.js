// Files come as classic scripts, the only kind that a page opened from a folder may load.
const PATIENCE = 45000; // ms with no file arriving, after which a download counts as failed

const loads = new Map();
let lastArrival = 0;

window.heard ??= (value) => {
  document.currentScript.value = value;
};

/** What the file passes to heard(). A failure is not remembered, so asking again tries again. */
export function load(address) {
  if (!loads.has(address)) {
    const script = document.createElement("script");
    let watch;
    const loading = new Promise((resolve, reject) => {
      const asked = Date.now();
      script.onerror = () => reject(new Error(`${address} did not load`));
      script.onload = () => {
        lastArrival = Date.now();
        if ("value" in script) resolve(script.value);
        else script.onerror(); // a sign-in page, say, in place of the file
      };
      watch = setInterval(
        () => Date.now() - Math.max(asked, lastArrival) > PATIENCE && script.onerror(),
        PATIENCE / 9,
      );
    });
    loads.set(address, loading);
    loading.catch(() => loads.delete(address)).then(() => {
      clearInterval(watch);
      script.remove();
    });
    script.fetchPriority = "high";
    script.src = address;
    document.head.append(script);
  }
  return loads.get(address);
}

/** Which index the site has now, whatever any cache holds. `base` leads to the search folder. */
export const loadCurrent = (base = "") => load(`${base}current.js?${Date.now()}`);
