"""The manual names every command, option and setting, and its links lead somewhere."""

import re

from typer.main import get_command

from heardhere.cli import app
from heardhere.project.settings_file import setting_names
from support import REPOSITORY

PAGES = [REPOSITORY / "README.md", *sorted(REPOSITORY.glob("docs/*.md"))]


def text(path):
    return (REPOSITORY / path).read_text(encoding="utf-8")


def test_every_command_and_option_is_documented():
    commands = get_command(app).commands
    names = [f"heardhere {name}" for name in commands]
    names += [o for c in commands.values() for p in c.params for o in p.opts if o.startswith("-")]
    assert [name for name in names if f"`{name}" not in text("docs/commands.md")] == []


def test_every_setting_is_documented_under_its_section():
    sections = dict(
        re.findall(r"^## \[+(\w+)\]+$(.*?)(?=^## )", text("docs/settings.md"), re.M | re.S)
    )
    assert [pair for pair in setting_names() if f"`{pair[1]}`" not in sections[pair[0]]] == []


def test_links_lead_to_pages_and_headings_that_exist():
    broken = []
    for page in PAGES:
        prose = re.sub(r"```.*?```|`[^`\n]*`", "", text(page), flags=re.S)
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
            target = page.parent / path if path else page
            headings = re.findall(r"^#+ (.*)", text(target), re.M) if anchor else []
            anchors = [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
            if not target.exists() or (anchor and anchor not in anchors):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []
    assert all(f"docs/{page.name}" in text("README.md") for page in PAGES[1:])
