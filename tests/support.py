"""A project to run the command line in, a web server and the accessibility check."""

import json
import os
import shutil
import subprocess
import sys
import threading
import zipfile
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import cycle
from pathlib import Path

import docx

REPOSITORY = Path(__file__).resolve().parent.parent
# Fetched by get_tools.py
AXE = REPOSITORY / "build/axe/node_modules/axe-core/axe.min.js"
ACTIONLINT = REPOSITORY / "build/actionlint/bin/actionlint"

QUESTIONS = ("What do you love about living here?", "What worries you?", "What would you change?")


class Town:
    def __init__(self, root):
        self.root, self.corpus, self.site = root, root / "corpus", root / "site"
        self.corpus.mkdir(parents=True, exist_ok=True)

    def add(self, name, *paragraphs):
        """Saves a transcript: a Word file if the name says so, otherwise text."""
        path = self.corpus / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.suffix.lower() == ".docx":
            word_file = docx.Document()
            for paragraph in paragraphs:
                word_file.add_paragraph(paragraph)
            word_file.save(path)
        else:
            path.write_text("\n\n".join(paragraphs), encoding="utf-8")
        return path

    def interview(self, name, *answers):
        """Saves a labelled transcript in which each answer follows a question."""
        lines = []
        for question, answer in zip(cycle(QUESTIONS), answers):
            lines += [f"Interviewer: {question}", f"Respondent: {answer}"]
        return self.add(name, *lines)

    def settings(self, text):
        (self.root / "heardhere.toml").write_text(text, encoding="utf-8")

    def command(self, *arguments):
        return [sys.executable, "-m", "heardhere", *map(str, arguments)]

    def run(self, *arguments, env=None, stdin=""):
        done = subprocess.run(
            self.command(*arguments),
            cwd=self.root,
            env=os.environ | (env or {}),
            input=stdin,
            capture_output=True,
            encoding="utf-8",
        )
        assert "Traceback" not in done.stderr, done.stderr
        return done

    def build(self, *arguments):
        done = self.run("build", *arguments)
        assert done.returncode == 0, done.stderr
        return done

    def check(self):
        """The entries of `check --json`."""
        return json.loads(self.run("check", "--json").stdout)["files"]

    def interviews(self):
        """The published record of each interview."""
        paths = sorted(self.site.glob("data/interviews/*.json"))
        return [json.loads(path.read_text(encoding="utf-8")) for path in paths]

    def published(self):
        return all_text(self.site)


def all_text(folder):
    """The name and the text of every file in a folder, Word files included."""
    texts = []
    for path in sorted(filter(Path.is_file, folder.rglob("*"))):
        if zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                data = b"\n".join(map(archive.read, archive.namelist()))
        else:
            data = path.read_bytes()
        texts += [path.relative_to(folder).as_posix(), data.decode(errors="ignore")]
    return "\n".join(texts)


class _Pages(SimpleHTTPRequestHandler):
    """Like GitHub Pages: the site is under a sub-path, and 404.html shows at any depth."""

    def translate_path(self, path):
        inside = path.startswith("/town/")
        return super().translate_path(path.removeprefix("/town") if inside else "/outside")

    def send_error(self, code, message=None, explain=None):
        missing = Path(self.directory, "404.html")
        body = missing.read_bytes() if missing.exists() else b""
        self.send_response(code)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@contextmanager
def served(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Pages, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/town/"
        finally:
            server.shutdown()


def installed_chromium():
    """None leaves Playwright to use its own."""
    return next(filter(None, map(shutil.which, ("chromium", "google-chrome"))), None)


def axe_violations(page):
    page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    return [f"{rule['id']}: {rule['nodes'][0]['html'][:200]}" for rule in found]
