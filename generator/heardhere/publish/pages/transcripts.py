"""The transcript on an interview's pages: most of the site's bytes, and kept between builds."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import replace

from heardhere.collection.model import Interview
from heardhere.privacy.model import Exchange
from heardhere.project.load import Project
from heardhere.publish.renderer import Renderer
from heardhere.work.workers import Task, Workers

Rendered = dict[str, bytes]  # for "html" and "md"
Tags = dict[str, tuple[str, list[str]]]  # each passage's stance, and its themes' names

SECONDS_A_WORD = 1e-6


def render_transcripts(
    renderer: Renderer,
    interviews: Sequence[Interview],
    theme_names: Mapping[str, str],
    project: Project,
    workers: Workers,
) -> list[Rendered]:
    renderer = replace(renderer, menu=(), total=0)  # these change with the other interviews
    shared = hashlib.sha256(repr((renderer.look, renderer.version)).encode()).digest()
    tasks = []
    for interview in interviews:
        published = interview.published(in_order=project.in_order)
        tags = {p.id: (m.stance, [theme_names[t] for t in m.themes]) for p, m in published}
        exchanges = interview.transcript.exchanges
        if not project.in_order:
            exchanges = tuple(Exchange(p.question, (replace(p, voice=0),)) for p, _ in published)
        key = (interview.id, interview.transcript.digest, tags, project.in_order, shared)
        seconds = SECONDS_A_WORD * interview.words
        tasks.append(Task((renderer, exchanges, tags), seconds, key, interview.id))
    return workers.map("Writing pages", _transcript, tasks, at_home=True)


def _transcript(renderer: Renderer, exchanges: Sequence[Exchange], tags: Tags) -> Rendered:
    return {
        kind: renderer.render(f"transcript.{kind}", exchanges=exchanges, tags=tags).encode()
        for kind in ("html", "md")
    }
