"""The pages of the value statements."""

from collections.abc import Iterator, Sequence

from heardhere.collection.collect import Collection
from heardhere.collection.decisions.model import Tally, Wish
from heardhere.collection.decisions.statements.check import FOLDER, Statement
from heardhere.collection.decisions.statements.quotes import Part
from heardhere.collection.model import Quote
from heardhere.publish.formats.markdown import escape_markdown
from heardhere.publish.pages.sources import Sources
from heardhere.publish.renderer import File, Renderer, interview_url

_ROOT = "../../"


def statement_pages(
    renderer: Renderer, collection: Collection, sources: Sources, statements: Sequence[Statement]
) -> Iterator[File]:
    yield renderer.page(f"{FOLDER}/index.html", "decisions/statements.html", statements=statements)
    themes = {found.theme.id: found for found in collection.findings.themes}
    for statement in statements:
        found = themes.get(statement.theme or "")
        yield renderer.page(
            statement.path,
            "decisions/statement.html",
            statement=statement,
            found=found,
            pieces=_pieces(statement, found.wishes if found else (), renderer.total),
            sources=sources,
        )


def _pieces(statement: Statement, wishes: Sequence[Wish], total: int) -> list[str | Quote]:
    """Quotes, and the Markdown between them."""
    pieces: list[str | Quote] = []
    level, listing = 1, False
    for part in statement.parts:
        block, quote = part.block, part.quote
        if quote and not block.text and block.kind != "item":
            pieces.append(quote)
            continue
        if block.kind == "heading":
            level = max(2, min(len(block.marker), level + 1))  # screen readers expect no gaps
            markdown = f"{'#' * level} {block.text}"
        else:
            markdown = block.marker + _with_source(part, wishes, total)
        if pieces and isinstance(pieces[-1], str):
            pieces[-1] += ("\n" if listing and block.kind == "item" else "\n\n") + markdown
        else:
            pieces.append(markdown.lstrip())
        listing = block.kind == "item"
    return pieces


def _with_source(part: Part, wishes: Sequence[Wish], total: int) -> str:
    if not (quote := part.quote):
        return part.block.text
    text = part.block.text or f"“{escape_markdown(quote.text)}”"
    text += f" ([source]({_ROOT}{interview_url(quote.interview, quote.passage)})"
    if part.block.kind == "item" and (tally := _askers(quote, wishes)) and len(tally) > 1:
        asked = f"[{len(tally):,} of {total:,} interviews]({_ROOT}{tally.path})"
        text += f"; asked for in {asked}, an estimate"
    return text + ")"


def _askers(quote: Quote, wishes: Sequence[Wish]) -> Tally | None:
    """Counted again on every build, since a number in the file would go stale."""
    tallies = [
        wish.tally
        for wish in wishes
        for entry in wish.tally.entries
        if entry.quote
        and (entry.interview, entry.quote.passage) == (quote.interview, quote.passage)
        if quote.text.strip("… ")[:30] in entry.quote.text
    ]
    return tallies[0] if len(tallies) == 1 else None
