// The 404 page's way home: the nearest folder above this address that has a 404.html of its own.
const home = document.querySelector("[data-home]");

async function findHome() {
  const folders = location.pathname.split("/").slice(0, -1);
  for (; folders.length; folders.pop()) {
    const root = `${location.origin}${folders.join("/")}/`;
    if ((await fetch(`${root}404.html`)).ok) {
      home.href = `${root}index.html`;
      return;
    }
  }
}

findHome()
  .catch(() => {}) // opened from a folder, where the link is right already
  .finally(() => (home.hidden = false));
