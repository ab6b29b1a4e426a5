"""The list of interviews, and all their summaries in one file."""

from collections import Counter
from collections.abc import Iterator, Mapping

from heardhere.collection.collect import Collection
from heardhere.collection.model import Interview
from heardhere.publish.formats.word import markdown_to_word
from heardhere.publish.renderer import File, Renderer
from heardhere.text.phrasing import period_name

MAIN_THEMES = 5


def list_pages(
    renderer: Renderer, collection: Collection, theme_names: Mapping[str, str]
) -> Iterator[File]:
    listed = sorted(collection.interviews, key=lambda interview: interview.title.casefold())
    yield _list_page(renderer, listed, theme_names)
    summaries = renderer.render("summaries.md", interviews=listed)
    yield File("summaries.md", summaries.encode())
    yield File("summaries.docx", markdown_to_word(summaries, title=renderer.look.title))


def main_themes(interview: Interview) -> list[str]:
    counts = Counter(theme for meaning in interview.meanings for theme in meaning.themes)
    return sorted(counts, key=lambda theme: (-counts[theme], theme))[:MAIN_THEMES]


def _list_page(renderer: Renderer, interviews: list[Interview], themes: Mapping[str, str]) -> File:
    filters: dict[tuple[str, str], set[tuple[str, str]]] = {}
    facts = {}
    for interview in interviews:
        period = interview.transcript.period
        offered = [("theme", "Main theme (estimate)", t, themes[t]) for t in main_themes(interview)]
        offered += [("date", "Date", period, period_name(period))] if period else []
        offered += [(f"detail:{name}", name, v, v) for name, v in interview.transcript.details]
        for name, label, value, text in offered:
            filters.setdefault((name, label), set()).add((value, text))
        facts[interview.id] = [f"{name}={value}" for name, _, value, _ in offered]
    return renderer.page(
        "interviews/index.html",
        "interviews.html",
        interviews=interviews,
        facts=facts,
        filters={key: sorted(options) for key, options in filters.items() if len(options) > 1},
    )
