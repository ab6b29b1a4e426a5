"""The last look at a staged site: loud about a leak, and silent about a correct site."""

import io
import json

import docx
import pytest

from heardhere.errors import HeardHereError
from heardhere.privacy.scan.scan import Scan
from heardhere.work.workers import Workers

SECRET = "I slept in the cab of my truck for the whole of last March, and told nobody at all."
SHARED = "I would like to see more things for young people to do in town."


@pytest.fixture(scope="module")
def scan(redact, interview):
    secrets = redact(
        interview(
            "My brother Will and Mrs. Dunleavy walk in Dunleavy Park with José Quillan.",
            "Ask Hope Brown, or my aunt April, or my son Madison. Call 814-555-0177.",
            SHARED,
            path="Ann.docx",
            speaker="Zorvath O'Rourke",
        ),
        interview(SECRET, SHARED, path="Bo.docx", status="withheld"),
        site={"title": "Heard in Madison"},
    ).secrets

    def run(folder, name, data):
        (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        Scan(folder, secrets, Workers()).finish()

    return run


def word_file(*runs):
    made, saved = docx.Document(), io.BytesIO()
    paragraph = made.add_paragraph()
    for run in runs:
        paragraph.add_run(run)
    made.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.html", "<p>ask ZORVATH’s son</p>", '"Zorvath", hidden in "Ann.docx".*keep'),
        ("a.html", "Zorvath O&#39;Rourke", "Zorvath O'Rourke"),
        ("a.html", "Jos&eacute;", "Jose"),
        ("a.html", '<a href="?q=Hope%20Brown">', "Hope Brown"),
        ("a.json", json.dumps("line\nJosé"), "Jose"),
        ("a.md", r"814\-555\-0177", "814-555-0177"),
        ("quillan.csv", "", "Quillan"),
        ("a.docx", word_file("Quil", "lan"), "Quillan"),
        ("a.js", f"heard({json.dumps(SECRET)})", 'Withheld text from "Bo.docx"'),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_leak_stops_the_build(scan, tmp_path, name, data, message):
    with pytest.raises(HeardHereError, match=message):
        scan(tmp_path, name, data)


@pytest.mark.parametrize(
    "text",
    [
        "Will it help? We hope. Brown water.",
        "Dunleavy Park",
        '["Hope", "Brown"]',
        "Heard in Madison, April 2026",
        SHARED,
        "Quillanshire x9jose 0177",
        '<img src="data:image/png;base64,AA+jose/AA==">',
    ],
)
def test_a_correct_site_passes(scan, tmp_path, text):
    assert scan(tmp_path, "a.html", text) is None


def test_an_unnoticed_copy_of_a_withheld_interview_stops_the_build(redact, interview, tmp_path):
    answers = [f"In year {n} we planted {n} rows of beans by the old shed." for n in range(30)]
    withheld = interview(*answers, path="Bo.docx", status="withheld")
    secrets = redact(interview(*answers, path="Copy.docx"), withheld).secrets
    (tmp_path / "a.html").write_text(" ".join(answers))
    with pytest.raises(HeardHereError, match=r'heardhere withdraw "Copy\.docx"'):
        Scan(tmp_path, secrets, Workers()).finish()


def test_the_setting_that_the_message_names_resolves_it(town):
    town.add(
        "Zorvath Quillan.txt",
        "Interviewer: What do you like about the town?",
        "Respondent: My name is Zorvath Quillan and I like the pool in the summer.",
    )
    introduction = '[site]\nintroduction = "With thanks to Zorvath Quillan."\n'
    town.settings(introduction)
    stopped = town.run("build")
    assert stopped.returncode != 0
    assert 'add "Zorvath Quillan" to keep' in " ".join(stopped.stderr.split())
    assert not (town.site / "index.html").exists()
    town.settings(introduction + '[privacy]\nkeep = ["Zorvath Quillan"]\n')
    town.build()
    assert "My name is Zorvath Quillan" in town.published()
