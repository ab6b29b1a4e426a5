"""A locked site in a real browser, on a host that behaves like GitHub Pages."""

import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_type
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from published import PASSPHRASE, publish, settle
from support import Town, axe_violations

OTHER_PASSPHRASE = "café walnut ΟΔΟΣ tugboat lantern crayon"
PATIENCE = {"timeout": 30_000}


@pytest.fixture(scope="module")
def sites(tmp_path_factory):
    """One town as first published, then with a new interview, then with a new passphrase."""
    town = settle(Town(tmp_path_factory.mktemp("unlocking")))
    exchanges = (
        f"Interviewer: What happened after {n} years of that?\n\n"
        f"Respondent: In year {n} we planted more trees along the road to the school."
        for n in range(40)
    )
    town.add("long.txt", *exchanges)
    (town.root / "logo.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="9"/></svg>'
    )
    town.settings('[site]\ntitle = "Heard in Elm"\nlogo = "logo.svg"\n[privacy]\nkey = "fixed"')
    publish(town, "first")
    long = max(town.interviews(), key=lambda interview: len(interview["passages"]))
    town.interview("new.txt", "The park needs a gazebo, where the band could play when it rains.")
    publish(town, "second")
    publish(town, "rekeyed", passphrase=OTHER_PASSPHRASE)
    return SimpleNamespace(
        **{name: town.root / name for name in ("first", "second", "rekeyed", "site")},
        page=f"interviews/{long['id']}/index.html",
        passage=long["passages"][30]["id"],
    )


@pytest.fixture
def host(sites):
    """`folders` says what is served where. Every answer may be reused for ten minutes."""
    folders, asked = {"/town/": sites.first}, []

    class Pages(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            path = urlsplit(self.path).path
            base = max((base for base in folders if path.startswith(base)), key=len, default="")
            folder = folders.get(base, sites.first / "nowhere")
            file = folder / (path.removeprefix(base or "/") + "index.html" * path.endswith("/"))
            self.send_response(200 if file.is_file() else 404)
            file = file if file.is_file() else folder / "404.html"
            self.send_header("Content-Type", guess_type(file)[0])
            self.send_header("Cache-Control", "max-age=600")
            self.end_headers()
            if self.command == "GET" and file.exists():
                self.wfile.write(file.read_bytes())

        do_HEAD = do_GET

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Pages) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        origin = f"http://127.0.0.1:{server.server_port}"
        yield SimpleNamespace(origin=origin, town=f"{origin}/town/", folders=folders, asked=asked)
        server.shutdown()


def type_in(page, passphrase):
    page.get_by_label("Passphrase").fill(passphrase)
    page.get_by_role("button", name="Unlock").click()


def expect_open(page):
    expect(page.get_by_role("button", name="Lock this site again")).to_be_visible(**PATIENCE)


def expect_locked(page):
    expect(page.get_by_label("Passphrase")).to_be_visible(**PATIENCE)


def enter(page, address, passphrase=PASSPHRASE):
    page.goto(address)
    type_in(page, passphrase)
    expect_open(page)


def test_wrong_passphrase_then_search_and_follow_a_hit(page, host):
    page.goto(host.town)
    type_in(page, "otter gravel mitten plywood trombone")
    expect(page.get_by_role("alert")).to_contain_text("not the passphrase", **PATIENCE)
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert axe_violations(page) == []
    type_in(page, " Otter gravel-mitten  plywood Saxophone. ")  # as a phone would have it
    expect_open(page)
    assert axe_violations(page) == []
    assert page.locator(".brand img").evaluate("image => image.decode().then(() => image.width)")
    host.asked.clear()
    page.locator("input[name=q]").fill("quillwort")
    page.keyboard.press("Enter")
    page.locator("[data-result] a[href*='#']").first.click()
    expect(page.locator(":target")).to_contain_text("quillwort")
    assert [path for path in host.asked if not path.endswith((".bin", "/worker.js"))] == []


@pytest.mark.parametrize("base", ["/town/", "/"])
def test_deep_link_asks_once_and_survives_reloads(page, host, sites, base):
    host.folders.clear()
    host.folders[base] = sites.first
    address = f"{host.origin}{base}{sites.page}?q=trees#{sites.passage}"
    enter(page, address)
    assert page.url == address
    expect(page.locator(f"#{sites.passage}")).to_be_in_viewport()
    page.reload()
    expect_open(page)
    for _ in range(2):
        page.evaluate("document.body.replaceChildren()")
        page.context.new_cdp_session(page).send("Page.reload", {"ignoreCache": True})
        expect_open(page)
    assert page.url == address
    expect(page.locator(f"#{sites.passage}")).to_be_in_viewport()


def test_republished_site_shows_at_once_without_asking_again(page, host, sites):
    enter(page, f"{host.town}search/index.html?q=park")
    expect(page.locator("[data-result]")).to_have_count(2)
    host.folders["/town/"] = sites.second
    page.goto(f"{host.town}search/index.html?q=park")
    expect(page.locator("[data-result]")).to_have_count(3)


def test_changed_passphrase_is_asked_for(page, host, sites):
    enter(page, host.town + sites.page)
    host.folders["/town/"] = sites.rekeyed
    page.get_by_role("link", name="About", exact=True).click()
    expect(page.get_by_role("alert")).to_contain_text("has been changed", **PATIENCE)
    type_in(page, "cafe walnut οδος tugboat lantern crayon".upper())
    expect_open(page)
    assert page.url == f"{host.town}about/index.html"


def test_site_that_became_public_needs_no_worker(page, host, sites):
    enter(page, host.town)
    host.folders["/town/"] = sites.site
    page.goto(host.town + sites.page)
    expect(page.locator(f"#{sites.passage}")).to_be_attached()
    assert page.evaluate("navigator.serviceWorker.getRegistrations().then(all => all.length)") == 0


def test_downloads_and_fetch_are_decrypted(page, host, sites):
    enter(page, host.town + sites.page)
    with page.expect_download() as started:
        page.locator("a[download][href='index.md']").click()
    markdown = (sites.site / sites.page).with_suffix(".md")
    assert "In year 39" in started.value.path().read_text(encoding="utf-8")
    assert started.value.suggested_filename == f"interview-{markdown.parent.name}.md"
    record = f"{host.town}data/interviews/{markdown.parent.name}.json"
    assert page.evaluate("url => fetch(url).then(r => r.json())", record)["passages"]


def test_short_and_unknown_addresses(page, host):
    enter(page, f"{host.town}about")
    assert page.url == f"{host.town}about/"
    assert page.goto(f"{host.town}interviews/gone/100%/index.html").status == 404
    page.get_by_role("link", name="Go to the home page").click()
    expect(page).to_have_url(f"{host.town}index.html")


def test_locking_again_closes_every_tab(page, host, sites):
    enter(page, host.town + sites.page)
    other = page.context.new_page()
    other.goto(f"{host.town}about/index.html")
    page.get_by_role("button", name="Lock this site again").click()
    expect_locked(page)
    expect_locked(other)
    page.go_back()
    expect_locked(page)
    assert page.evaluate("caches.keys()") == []


def test_sites_on_one_host_keep_to_themselves(page, host, sites):
    host.folders.update({"/": sites.rekeyed, "/open/": sites.site})
    enter(page, f"{host.origin}/", OTHER_PASSPHRASE)
    enter(page, host.town + sites.page)
    page.goto(f"{host.origin}/open/{sites.page}")
    expect(page.locator(f"#{sites.passage}")).to_be_attached()
    page.goto(host.town)
    page.get_by_role("button", name="Lock this site again").click()
    expect_locked(page)
    page.goto(f"{host.origin}/{sites.page}")
    expect_open(page)


def test_damaged_file_is_never_shown(page, host, sites, tmp_path):
    enter(page, host.town)
    host.folders["/town/"] = shutil.copytree(sites.first, tmp_path / "damaged")
    for file in tmp_path.rglob("*.bin"):
        file.write_bytes(file.read_bytes()[:-1])
    assert page.evaluate("url => fetch(url).then(() => 'shown', () => 'refused')", sites.page) == (
        "refused"
    )


@pytest.mark.parametrize(
    "missing", ["Navigator.prototype.serviceWorker", "self.DecompressionStream"]
)
def test_browser_that_cannot_is_told(page, host, missing):
    page.add_init_script(f"delete {missing}")
    page.goto(host.town)
    expect(page.get_by_role("alert")).to_contain_text("This browser cannot open")


def test_folder_and_no_javascript_are_explained(page, browser, host, sites):
    page.goto((sites.first / "index.html").as_uri())
    expect(page.get_by_role("alert")).to_contain_text("cannot open from a folder")
    with browser.new_context(java_script_enabled=False) as context:
        plain = context.new_page()
        plain.goto(host.town)
        assert "needs JavaScript" in plain.locator("main").inner_text()
