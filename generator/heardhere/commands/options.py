"""Arguments and options that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

Corpus = Annotated[
    Path | None,
    typer.Argument(
        metavar="CORPUS", help="The folder of transcripts.  [default: corpus]", show_default=False
    ),
]
Config = Annotated[
    Path | None,
    typer.Option("--config", metavar="FILE", help="The settings.  [default: heardhere.toml]"),
]
CacheFolder = Annotated[
    Path | None,
    typer.Option("--cache", metavar="DIR", help="Where finished work is kept between builds."),
]
Jobs = Annotated[
    int | None,
    typer.Option(
        "--jobs", metavar="N", min=1, help="How many cores to use.  [default: all, up to 8]"
    ),
]
