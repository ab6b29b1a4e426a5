"""Theme and question pages, and the lists behind their counts."""

from collections.abc import Iterator, Sequence

from heardhere.collection.collect import Collection
from heardhere.collection.decisions.model import ENOUGH, FEW
from heardhere.collection.decisions.statements.check import Statement
from heardhere.publish.pages.counted import counted_pages
from heardhere.publish.pages.sources import Sources
from heardhere.publish.renderer import File, Link, Renderer

THEMES = Link("Themes", "themes/index.html")


def theme_pages(
    renderer: Renderer,
    collection: Collection,
    sources: Sources,
    statements: Sequence[Statement],
    downloads: Sequence[str],
) -> Iterator[File]:
    findings = collection.findings
    shared = {"collection": collection, "sources": sources, "few": renderer.total < FEW}
    yield renderer.page(
        THEMES.path, "decisions/themes.html", statements=statements, downloads=downloads, **shared
    )
    backs = {}
    for found in findings.themes:
        name, filters = found.theme.name, {"theme": found.theme.id}
        back = backs[found.theme.id] = Link(name, f"themes/{found.theme.id}/index.html")
        own = [statement for statement in statements if statement.theme == found.theme.id]
        yield renderer.page(
            back.path, "decisions/theme.html", found=found, statements=own, enough=ENOUGH, **shared
        )
        lists = [(found.heard, f"{name}: all that was said", "spoke of this theme", filters)]
        for stance, tally in found.stances.items():
            about = f"had a passage on this theme that reads as {_A[stance]}"
            lists.append((tally, f"{name}: {_MANY[stance]}", about, filters | {"stance": stance}))
        for tally, heading, about, only in lists:
            if tally:
                yield from counted_pages(
                    renderer, sources, tally, filters=only, heading=heading, about=about, back=back
                )
    for wish in findings.wishes:
        if len(wish.tally) > 1:
            yield from counted_pages(
                renderer,
                sources,
                wish.tally,
                heading="Who asked for this",
                about="asked for something like the first of these",
                back=backs[wish.themes[0]],
            )


_A = {"praise": "praise", "concern": "a concern", "wish": "a wish"}
_MANY = {"praise": "praise", "concern": "concerns", "wish": "wishes"}


def question_pages(renderer: Renderer, collection: Collection, sources: Sources) -> Iterator[File]:
    questions = collection.findings.questions
    yield renderer.page("questions/index.html", "decisions/questions.html", questions=questions)
    for question in questions:
        yield from counted_pages(
            renderer,
            sources,
            question.heard,
            filters={"question": question.id},
            template="decisions/question.html",
            question=question,
        )
        for phrase, tally in question.phrases.items():
            yield from counted_pages(
                renderer,
                sources,
                tally,
                heading=f"Answers that mention “{phrase}”",
                about="mentioned it in answer to this question",
                back=Link(question.text, f"questions/{question.id}/index.html"),
            )
