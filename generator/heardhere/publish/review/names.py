"""The private review of names."""

from collections.abc import Iterator

from heardhere.privacy.redaction import Redaction
from heardhere.publish.renderer import File, Renderer


def names_review(renderer: Renderer, redaction: Redaction) -> Iterator[File]:
    yield renderer.page("names/index.html", "review/base.html", title="Names")
