"""The first draft of a theme's value statement, for a person to finish."""

from heardhere.collection.collect import Collection
from heardhere.collection.decisions.model import ThemeFindings
from heardhere.project.load import Project
from heardhere.publish.pages.sources import Sources
from heardhere.publish.renderer import renderer_for


def draft_text(found: ThemeFindings, collection: Collection, project: Project) -> str:
    renderer = renderer_for(project, total=len(collection.interviews))
    return renderer.render("decisions/draft.md", found=found, sources=Sources(collection))
