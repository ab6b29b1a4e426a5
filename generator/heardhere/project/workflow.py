"""The GitHub workflow that `init` writes: from a private repository to a public site."""

import json
import sys

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from heardhere.project.source import installed_source
from heardhere.resources import TEMPLATES

WORKFLOW = ".github/workflows/publish.yml"


def workflow_files() -> dict[str, bytes]:
    """Each file's contents, by its path in the project."""
    source = installed_source()
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        variable_start_string="<<",  # GitHub has the usual brackets
        variable_end_string=">>",
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    wheel = f".github/{source.wheel[0]}" if source.wheel else ""
    text = environment.get_template("workflow/publish.yml").render(
        source=json.dumps(source.requirement or wheel),
        recorded=source.recorded if wheel else "",
        python=f"{sys.version_info.major}.{sys.version_info.minor}",
    )
    return {WORKFLOW: text.encode()} | ({wheel: source.wheel[1]} if source.wheel else {})
