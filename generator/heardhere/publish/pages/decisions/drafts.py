"""The first draft of a theme's value statement, for a person to finish."""

import difflib
import re
from collections.abc import Sequence

from heardhere.analysis.meaning.themes import Theme
from heardhere.collection.collect import Collection
from heardhere.collection.decisions.model import ThemeFindings
from heardhere.collection.decisions.statements.check import theme_named
from heardhere.errors import HeardHereError
from heardhere.project.load import Project
from heardhere.publish.pages.sources import Sources
from heardhere.publish.renderer import renderer_for


def chosen_themes(names: Sequence[str], themes: Sequence[Theme]) -> list[Theme]:
    """All of them when none is named. A form gives its names as one text, with commas or spaces."""
    chosen = []
    for given in (" ".join(names),) if theme_named(" ".join(names), themes) else names:
        listed = [given] if theme_named(given, themes) else re.split(r"[,;]", given)
        for name in listed:
            for word in [name] if theme_named(name, themes) else name.split():
                chosen.append(theme_named(word, themes) or _refuse(name.strip(), word, themes))
    return list(dict.fromkeys(chosen or themes))


def _refuse(name: str, word: str, themes: Sequence[Theme]) -> Theme:
    ids = [theme.id for theme in themes]
    near = "".join(f' Did you mean "{n}"?' for n in difflib.get_close_matches(word.lower(), ids, 1))
    raise HeardHereError(f'No theme is called "{name}".{near} The themes are: {", ".join(ids)}.')


def draft_text(found: ThemeFindings, collection: Collection, project: Project) -> str:
    renderer = renderer_for(project, total=len(collection.interviews))
    return renderer.render("decisions/draft.md", found=found, sources=Sources(collection))
