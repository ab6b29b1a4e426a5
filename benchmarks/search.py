"""Times the search page on a slow phone, plain and locked, beside Pagefind.

    pip install 'pagefind[bin]' hypercorn trustme
    python benchmarks/search.py SITE [QUERY...]

SITE is a built site; docs/search.md uses the one of the oral histories. Sites are served over
HTTP/2 with gzip at 1.6 Mbit/s and 150 ms a round trip, and the page runs at a quarter of its
speed. Chromium cannot slow a worker, which flatters Pagefind and the locked site a little.
"""

import argparse
import asyncio
import gzip
import mimetypes
import re
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean
from typing import Any, NamedTuple
from urllib.parse import quote

import trustme
from hypercorn.asyncio import serve
from hypercorn.config import Config
from playwright.async_api import Browser, Page, async_playwright

from heardhere.project.load import load_project
from heardhere.publish.send.lock import make_lock
from heardhere.publish.send.parcel import parcel
from heardhere.publish.staging import write_files

BYTES_A_SECOND, ROUND_TRIP, SLOWDOWN = 200_000, 0.15, 4
PASSPHRASE = "velvet otter canoe thimble orchard quarry"
QUERIES = ["park", "school", "flood", "people", "cotton mill", "tobacco farm", "libary"]
QUERIES += ["lighthouse", '"civil rights"', '"at the end of the day"']
SECOND, TYPED = "hospital", "the people of the town"

PAGEFIND_PAGE = """<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<form><input id="q"></form><ol></ol><script type="module">
const pagefind = await import("../pagefind/pagefind.js");
async function show(words) {
  const found = (await pagefind.search(words)).results.slice(0, 10);
  const rows = await Promise.all(found.map((hit) => hit.data()));
  const html = rows.map((row) => `<li data-result>${row.excerpt}`).join("");
  document.querySelector("ol").innerHTML = html || "<li data-result>";
}
q.form.onsubmit = () => (show(q.value), false);
show(new URLSearchParams(location.search).get("q"));
</script>"""
WATCH = """window.drawn = []; window.stall = 0;
new MutationObserver((changes) => {
  const hits = (node) => node.matches?.("[data-result], :has([data-result])");
  if (changes.some((change) => [...change.addedNodes].some(hits))) drawn.push(performance.now());
}).observe(document, {childList: true, subtree: true});
new PerformanceObserver((tasks) => {
  stall = Math.max(stall, ...tasks.getEntries().map((task) => task.duration));
}).observe({type: "longtask"});"""


class Visit(NamedTuple):
    first: float  # ms to the first page of hits
    kilobytes: float  # of bodies, until the line is quiet
    second: float  # ms for another search on the open page

    def __str__(self) -> str:
        return f"{self.first:9,.0f}{self.kilobytes:7,.0f}{self.second:8,.0f}"


class SlowHost:
    def __init__(self, root: Path) -> None:
        self.root, self.sent = root, 0
        self._line, self._cold = asyncio.Lock(), True
        self._socket = socket.create_server(("127.0.0.1", 0))
        self.address = f"https://127.0.0.1:{self._socket.getsockname()[1]}/"

    def reset(self) -> None:
        self.sent, self._cold = 0, True

    async def run(self, certificate: Path) -> None:
        config = Config()
        config.certfile = config.keyfile = str(certificate)
        config.bind, config.errorlog = [f"fd://{self._socket.detach()}"], None
        await serve(self._answer, config, shutdown_trigger=asyncio.Event().wait)

    async def _answer(self, scope: Any, _: Any, send: Any) -> None:
        if scope["type"] != "http":
            return
        path = self.root / scope["path"].lstrip("/")
        kind = mimetypes.guess_type(path)[0] or "application/octet-stream"
        body, headers = path.read_bytes() if path.is_file() else b"", {"content-type": kind}
        if kind.startswith("text/") or kind.endswith(("json", "javascript")):
            body, headers["content-encoding"] = gzip.compress(body, 6), "gzip"
        trips, self._cold = 3 if self._cold else 1, False  # TCP and TLS take one each
        await asyncio.sleep(trips * ROUND_TRIP)
        async with self._line:
            await asyncio.sleep(len(body) / BYTES_A_SECOND)
            self.sent += len(body)
        status = 200 if path.is_file() else 404
        pairs = [(name.encode(), value.encode()) for name, value in headers.items()]
        await send({"type": "http.response.start", "status": status, "headers": pairs})
        await send({"type": "http.response.body", "body": body})


async def slow_page(browser: Browser, host: SlowHost, *, locked: bool = False) -> Page:
    """A tab that has cached nothing. A locked site's passphrase has been typed before."""
    page = await browser.new_page()
    page.set_default_timeout(120_000)
    if locked:
        await page.goto(f"{host.address}index.html")
        await page.fill("input[type=password]", PASSPHRASE)
        await page.keyboard.press("Enter")
        await page.wait_for_selector("input[type=password]", state="detached")
        await page.wait_for_load_state("networkidle")
    await page.add_init_script(WATCH)
    session = await page.context.new_cdp_session(page)
    await session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    await asyncio.sleep(0.5)  # for the new tab to settle
    host.reset()
    return page


async def visit(browser: Browser, host: SlowHost, query: str, *, locked: bool) -> Visit:
    page = await slow_page(browser, host, locked=locked)
    await page.goto(f"{host.address}search/index.html?q={quote(query)}", wait_until="commit")
    first = await (await page.wait_for_function("drawn[0]", polling=200)).json_value()
    await asyncio.sleep(1)
    kilobytes = host.sent / 1000
    again = "(words) => (drawn = [], q.value = words, q.form.requestSubmit(), performance.now())"
    began = await page.evaluate(again, SECOND)
    second = await (await page.wait_for_function("drawn[0]", polling=200)).json_value() - began
    await page.close()
    return Visit(first, kilobytes, second)


async def longest_stall(browser: Browser, host: SlowHost) -> float:
    """Typing so slowly that every letter brings both suggestions and a search."""
    page = await slow_page(browser, host)
    await page.goto(f"{host.address}search/index.html", wait_until="networkidle")
    await page.evaluate("stall = 0")
    await page.locator("#q").press_sequentially(TYPED, delay=900)
    return float(await page.evaluate("stall"))


def make_rivals(site: Path, work: Path) -> dict[str, Path]:
    project = load_project(work, site=site)
    write_files(work / "locked", parcel(project, make_lock(PASSPHRASE, project)))
    rival = work / "pagefind"
    (rival / "search").mkdir(parents=True)
    for page in site.glob("interviews/*/index.html"):
        # Pagefind would store the text of every element with an id a second time.
        html = re.sub(r' id="[^"]*"', "", page.read_text(encoding="utf-8"))
        (rival / f"{page.parent.name}.html").write_text(html, encoding="utf-8")
    command = ["-m", "pagefind", "--site", str(rival), "--root-selector", "main", "--silent"]
    subprocess.run([sys.executable, *command], check=True)
    (rival / "search/index.html").write_text(PAGEFIND_PAGE)
    return {"plain": site, "locked": work / "locked", "Pagefind": rival}


async def race(sites: dict[str, Path], queries: list[str], work: Path) -> None:
    certificate = work / "host.pem"
    trustme.CA().issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(certificate)
    hosts = {name: SlowHost(folder) for name, folder in sites.items()}
    servers = [asyncio.create_task(host.run(certificate)) for host in hosts.values()]
    asyncio.get_running_loop().set_exception_handler(lambda *_: None)  # a closed tab's connection
    visits: dict[str, list[Visit]] = {name: [] for name in hosts}
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--ignore-certificate-errors"]
        )
        print(f"{'':26}" + "".join(f"{name:>24}" for name in hosts))
        print(f"{'':26}" + " first ms     kB  2nd ms" * len(hosts))
        for query in queries:
            for name, host in hosts.items():
                visits[name].append(await visit(browser, host, query, locked=name == "locked"))
            print(f"{query:26}" + "".join(str(each[-1]) for each in visits.values()), flush=True)
        means = [Visit(*map(geometric_mean, zip(*each, strict=True))) for each in visits.values()]
        print(f"{'geometric mean':26}" + "".join(map(str, means)))
        stall = await longest_stall(browser, hosts["plain"])
        print(f"Longest task while typing: {f'{stall:.0f}' if stall else 'under 50'} ms")
    for server in servers:
        server.cancel()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("site", type=Path)
    parser.add_argument("queries", nargs="*", default=QUERIES)
    given = parser.parse_args()
    sizes = [path.stat().st_size for path in given.site.glob("search/index-*/**/*.js")]
    print(f"The index is {len(sizes):,} files and {sum(sizes) / 1e6:.0f} MB.")
    with tempfile.TemporaryDirectory() as work:
        asyncio.run(race(make_rivals(given.site.resolve(), Path(work)), given.queries, Path(work)))


if __name__ == "__main__":
    main()
