"""The town's title, logo and colour."""

from dataclasses import dataclass

from coloraide import Color

from heardhere.errors import HeardHereError
from heardhere.project.load import Project
from heardhere.project.settings import SiteSettings

LOGO_KINDS = (".png", ".jpg", ".jpeg", ".webp", ".svg", ".gif")
# The backgrounds in site.css on which the colour is hardest to read.
LIGHT_GROUND, DARK_GROUND = "#efece4", "#2a2e2d"
CONTRAST = 5.0  # WCAG AA asks for 4.5


@dataclass(frozen=True)
class Look:
    title: str
    introduction: str
    logo: str  # its path in the site, or empty
    colour: str  # readable on the light theme
    dark_colour: str  # and on the dark one
    indexable: bool


def look_of(project: Project) -> Look:
    site, publish = project.settings.site, project.settings.publish
    logo = project.root / site.logo
    if site.logo and not (logo.is_file() and logo.suffix.lower() in LOGO_KINDS):
        raise HeardHereError(
            f'The logo "{site.logo}" is not a picture in {project.root}. '
            f"Put a {', '.join(LOGO_KINDS)} file there, or empty [site] logo."
        )
    return Look(
        title=site.title.strip() or SiteSettings().title,
        introduction=site.introduction,
        logo=site.logo and f"logo{logo.suffix.lower()}",
        colour=_readable(site.colour, LIGHT_GROUND, step=-0.01),
        dark_colour=_readable(site.colour, DARK_GROUND, step=0.01, contrast=CONTRAST + 1.5),
        indexable=publish.search_engines and publish.access == "public",
    )


def _readable(colour: str, ground: str, *, step: float, contrast: float = CONTRAST) -> str:
    shade = Color(colour).convert("oklch")
    while (fitted := shade.convert("srgb").fit()).contrast(ground) < contrast:
        shade["l"] += step
    return str(fitted.to_string(hex=True))
