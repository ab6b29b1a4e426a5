"""Fills in templates. A project's own templates folder is searched before ours."""

import hashlib
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote_plus

import rcssmin
from jinja2 import Environment, FileSystemLoader, StrictUndefined, TemplateError
from markupsafe import Markup

from heardhere.errors import HeardHereError
from heardhere.project.load import Project
from heardhere.publish.formats.markdown import escape_markdown, markdown_to_html
from heardhere.publish.look import Look, look_of
from heardhere.resources import TEMPLATES, VENDOR
from heardhere.text.phrasing import count, period_name, short_question


class File(NamedTuple):
    path: str  # within the site
    data: bytes


class Link(NamedTuple):
    label: str
    path: str  # from the site's root


def interview_url(interview: str, passage: str = "") -> str:
    """From the site's root. Every link ends in a file's name, so that a plain folder works."""
    return f"interviews/{interview}/index.html" + (passage and f"#{passage}")


def search_url(words: str) -> str:
    """From the site's root. Several words are searched as a phrase."""
    return "search/index.html?q=" + quote_plus(f'"{words}"' if " " in words else words)


@dataclass(frozen=True)
class Renderer:
    """Small enough to send to a worker.

    Every template sees `look`, `menu`, `total` (the number of interviews) and `inline()`. Values
    are escaped for HTML, or for Markdown in a template named *.md; `|safe` passes one through.
    """

    look: Look
    overrides: Path
    version: bytes  # changes with any template
    menu: tuple[Link, ...] = ()
    total: int = 0

    def page(self, path: str, template: str, **context: Any) -> File:
        """The template also sees `path`, and `root`: the way back up, such as "../../"."""
        root = "../" * path.count("/")
        return File(path, self.render(template, path=path, root=root, **context).encode())

    def render(self, template: str, **context: Any) -> str:
        environment = _environment(self.overrides, self.version, template.endswith(".md"))
        shared = {"look": self.look, "menu": self.menu, "total": self.total, "path": "", "root": ""}
        try:
            return environment.get_template(template).render(shared | context)
        except TemplateError as error:
            if not self.overrides.is_dir() or self.overrides == TEMPLATES:
                raise
            raise HeardHereError(
                f"{template} could not be filled in: {error}. "
                f"Mend or remove your own templates in {self.overrides}."
            ) from None

    def source(self, name: str) -> str:
        """A style sheet ("styles/site.css") or a bundle ("bundles/site.js"), made small."""
        return str(_inline(self.overrides, self.version, name))


def renderer_for(project: Project, menu: tuple[Link, ...] = (), total: int = 0) -> Renderer:
    overrides, version = project.root / "templates", hashlib.sha256()
    for folder in (overrides, TEMPLATES, VENDOR / "bundles"):
        for path in sorted(filter(Path.is_file, folder.rglob("*"))):
            version.update(bytes(path.relative_to(folder)) + path.read_bytes())
    return Renderer(look_of(project), overrides, version.digest(), menu, total)


@lru_cache(maxsize=2)
def _environment(overrides: Path, version: bytes, markdown: bool) -> Environment:
    environment = Environment(
        loader=FileSystemLoader([overrides, TEMPLATES, VENDOR]),
        auto_reload=False,
        autoescape=not markdown,
        finalize=_as_markdown if markdown else None,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals.update(
        inline=partial(_inline, overrides, version),
        interview_url=interview_url,
        search_url=search_url,
        count=count,
    )
    environment.filters.update(
        markdown=markdown_to_html, period=period_name, question=short_question
    )
    return environment


def _as_markdown(value: object) -> str:
    return value if isinstance(value, Markup) else escape_markdown(str(value))


@cache
def _inline(overrides: Path, version: bytes, name: str) -> Markup:
    environment = _environment(overrides, version, False)
    assert environment.loader
    source = environment.loader.get_source(environment, name)[0]
    return Markup(rcssmin.cssmin(source) if name.endswith(".css") else source.strip())
