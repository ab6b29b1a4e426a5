"""What the GitHub workflow's run says of itself. It names files, so it is for a private one."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from heardhere.errors import HeardHereError, Notice
from heardhere.publish.formats.markdown import escape_markdown
from heardhere.publish.send.destination import Destination
from heardhere.publish.send.remote import DEPLOY_KEY, Remote

_MOST_NOTICES = 1000  # GitHub drops a summary of more than 1 MiB; the log has them all
_OPENINGS = {
    "published": "## Published",
    "unreviewed": """\
## Not published: the review comes first

1. Download **review** at the foot of this page, unzip it and open `index.html`.
2. Read its Names page. Put each name that was missed on the `hide` list in `heardhere.toml`.
3. Download **preview** to see the site as it would be.
4. When you are content, change `reviewed = false` to `reviewed = true` in `heardhere.toml`.""",
    "failed": """\
## Not published

The site on the web is as it was. A withdrawn interview stays there until this is mended.""",
}


def check_reachable(destination: Destination) -> None:
    if not isinstance(destination, Remote):
        raise HeardHereError(
            "A workflow can publish only to a repository. In the settings, under [publish], write "
            'its whole address: to = "https://github.com/YOU/SITE".'
        )
    if destination.github and not os.environ.get(DEPLOY_KEY, "").strip():
        raise HeardHereError(missing_secret(DEPLOY_KEY))


def missing_secret(name: str) -> str:
    return (
        f"This repository has no secret called {name}. Add it under Settings > Secrets and "
        'variables > Actions. "heardhere publish --set-up" makes one.'
    )


def write_summary(
    outcome: Literal["published", "unreviewed", "failed"], notices: Sequence[Notice], detail: str
) -> None:
    parts = [_OPENINGS[outcome], *map(escape_markdown, detail.splitlines())]
    if notices:
        lines = (f"- {escape_markdown(str(notice))}" for notice in notices[:_MOST_NOTICES])
        parts += [f"### {len(notices):,} to look at", "\n".join(lines)]
    if path := os.environ.get("GITHUB_STEP_SUMMARY"):
        with Path(path).open("a", encoding="utf-8") as file:
            file.write("\n\n".join(parts) + "\n")
