"""Every setting, with its default. The descriptions are the comments in heardhere.toml."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator
from pydantic_extra_types.color import Color


def _plain(value: object) -> object:
    return re.sub("[ _]+", "-", value.strip(" .").lower()) if isinstance(value, str) else value


def _listed(value: object) -> object:
    """People write "Ann, Bo" where ["Ann", "Bo"] is meant."""
    if isinstance(value, str):
        return [item.strip() for item in value.split(",") if item.strip()]
    if isinstance(value, list):
        return [part for item in value for part in _apart(item)]
    return value


def _apart(item: object) -> list[object]:
    """TextEdit curls the marks that are typed within ["..."], so "Ann”, “Bo" is one item."""
    return [*re.split(r"[“”][\s,]*[“”]", item)] if isinstance(item, str) else [item]


def _with_each_name(entries: tuple[str, ...]) -> tuple[str, ...]:
    """["Big Lou, Tuck"] is two names, and read as one it would hide neither."""
    lists = (re.split(r"\s*[,;]\s*", entry.strip(" ,;")) for entry in entries)
    names = (name for parts in lists if all(p[:1].isupper() for p in parts) for name in parts)
    return tuple(dict.fromkeys((*entries, *names)))


def _groups(value: object) -> object:
    """People write ["rec", "gym"] where [["rec", "gym"]] is meant."""
    flat = isinstance(value, list) and all(isinstance(v, str) and "," not in v for v in value)
    return [value] if value and (flat or isinstance(value, str)) else value


def _blocks(value: object) -> object:
    """People write [themes] where [[themes]] is meant."""
    return [value] if isinstance(value, dict) else value


def _hex(value: object) -> str:
    try:
        return Color(str(value).replace(" ", "")).as_hex(format="long")[:7]
    except ValueError:
        raise ValueError('It should be a name such as "navy" or a code such as "#1f6b5c"') from None


AnyCase = BeforeValidator(_plain)
Words = Annotated[tuple[str, ...], BeforeValidator(_listed)]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


class SiteSettings(Section):
    title: str = Field("Heard Here", description="The name at the top of every page.")
    introduction: str = Field(
        "What residents told us, in their own words.",
        description="A sentence or two for the home page.",
    )
    logo: str = Field("", description="A .png, .jpg, .webp or .svg file beside these settings.")
    colour: Annotated[str, BeforeValidator(_hex)] = Field(
        "#1f6b5c",
        description="The town's colour, as a code or a name. Its shade is adjusted to be readable.",
    )
    folder: str = Field("site", description="Where the site is built.")


class CorpusSettings(Section):
    folder: str = Field("corpus", description="Where the transcripts are.")
    date_order: Annotated[Literal["unknown", "month-first", "day-first"], AnyCase] = Field(
        "unknown",
        description='How to read 3/4/17: "month-first" or "day-first". '
        'With "unknown", such a date stays blank.',
    )


class PrivacySettings(Section):
    key: str = Field(
        "",
        description="A secret that keeps links working when a transcript is edited. "
        "Never change it and never publish it.",
    )
    names: Annotated[Literal["hide", "keep"], AnyCase] = Field(
        "hide", description='"hide" or "keep" people\'s names. Contact details are always hidden.'
    )
    hide: Annotated[Words, AfterValidator(_with_each_name)] = Field(
        (), description='Further words or names to hide: ["Big Lou", "Tuck"].'
    )
    keep: Words = Field((), description='Names to leave as they are: ["Carver Park"].')
    details: Words = Field(
        (),
        description='Columns of the details sheet to publish: ["Neighbourhood"]. '
        "What fewer than five interviews share is never published.",
    )
    transcripts: Annotated[Literal["full", "excerpts"] | None, AnyCase] = Field(
        None,
        description='"full" lets people read whole interviews in order; "excerpts" shows only '
        'summaries and separate passages. Unset means "full", but a public site must choose.',
        examples=["full"],
    )
    reviewed: bool = Field(
        False,
        description="Set to true once a person has read the review of names. "
        "Until then the GitHub workflow publishes nothing.",
    )


class SummarySettings(Section):
    words: int = Field(150, ge=10, le=5000, description="The most words that a summary may have.")
    method: Annotated[Literal["default", "textrank", "tfidf", "bm25", "nouns", "dice"], AnyCase] = (
        Field(
            "default",
            description='"default", or a classic method: "textrank", "tfidf", "bm25", "nouns" '
            'or "dice".',
        )
    )


class SearchSettings(Section):
    synonyms: Annotated[tuple[Words, ...], BeforeValidator(_groups)] = Field(
        (), description='Words that mean the same in your town: [["rec", "recreation center"]].'
    )
    reports: Words = Field(
        (), description='Searches that become report pages: ["park", "bus service"].'
    )


class BriefSettings(Section):
    balance: float = Field(
        0.3,
        ge=0,
        le=1,
        description="0 picks a theme's sentences by how well they fit it; "
        "1 by how many places and organisations they cover.",
    )
    abstractive: str = Field(
        "",
        description='A local model that also rewrites each brief, such as "facebook/bart-large-cnn"'
        '. Needs the "abstractive" extra.',
    )


class PublishSettings(Section):
    to: str = Field("", description="The folder or git remote that `heardhere publish` sends to.")
    branch: str = Field("gh-pages", description="The remote's Pages branch.")
    access: Annotated[Literal["locked", "public"], AnyCase] = Field(
        "locked", description='"locked" asks visitors for a passphrase; "public" lets anyone read.'
    )
    search_engines: bool = Field(False, description="true invites search engines to a public site.")


class BuildSettings(Section):
    spacy_model: str = Field(
        "", description="Another spaCy model's name or folder, in place of the built-in one."
    )
    embeddings_folder: str = Field(
        "", description="A folder that holds all-MiniLM-L6-v2, for a computer with no internet."
    )
    cluster: str = Field(
        "",
        description='The address of your own Dask scheduler: "tcp://host:8786". '
        'Needs the "cluster" extra.',
    )


class ThemeSettings(Section):
    name: str = Field(min_length=1, description="What the theme is called on the site.")
    id: str = Field("", description="Its short name in addresses. Made from the name if left out.")
    sentence: str = Field("", description="One sentence that says what it covers.")
    words: Words = Field((), description="A few words that people use for it.")

    @model_validator(mode="before")
    @classmethod
    def _with_id(cls, given: object) -> object:
        if not isinstance(given, dict):
            return given
        source = str(given.get("id") or given.get("name", "")).lower()
        return given | {"id": "-".join(re.findall(r"[^\W_]+", source)) or "theme"}


class Settings(Section):
    site: SiteSettings = SiteSettings()
    corpus: CorpusSettings = CorpusSettings()
    privacy: PrivacySettings = PrivacySettings()
    summary: SummarySettings = SummarySettings()
    search: SearchSettings = SearchSettings()
    briefs: BriefSettings = BriefSettings()
    publish: PublishSettings = PublishSettings()
    build: BuildSettings = BuildSettings()
    themes: Annotated[tuple[ThemeSettings, ...], BeforeValidator(_blocks)] = Field(
        (), description="Your own themes, one [[themes]] block each, in place of the usual twelve."
    )
