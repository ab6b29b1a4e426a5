"""Where the running heardhere came from, so that a workflow can install this very version."""

import base64
import csv
import hashlib
import io
import json
import os
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.metadata import Distribution, distributions
from pathlib import Path
from urllib.parse import urlsplit

from heardhere.resources import PACKAGE, TEMPLATES

# A released file, a tag or a commit. A branch's archive changes under the same address.
_LASTING = re.compile(r"\.whl$|/heardhere-\d[^/]*$|/refs/tags/|/[0-9a-f]{40}\.(zip|tar\.gz)$")


@dataclass(frozen=True)
class Source:
    requirement: str = ""  # for pip, when GitHub can fetch exactly this version
    recorded: str = ""  # where it was installed from, for a person to read
    wheel: tuple[str, bytes] | None = None  # otherwise, a copy: its file's name and contents


def installed_source() -> Source:
    """Empty when heardhere runs without having been installed."""
    installed = next(iter(distributions(name="heardhere")), None)
    if not installed:
        return Source()
    origin = json.loads(installed.read_text("direct_url.json") or "{}")
    parts = urlsplit(origin.get("url", ""))
    url = parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()
    open_to_all = parts.scheme in ("https", "http") and "@" not in parts.netloc
    options = [f"subdirectory={origin['subdirectory']}"] if "subdirectory" in origin else []
    pinned = False
    if vcs := origin.get("vcs_info"):
        url, pinned = f"{vcs['vcs']}+{url}@{vcs['commit_id']}", True
    elif digest := origin.get("archive_info", {}).get("hashes", {}).get("sha256"):
        options.insert(0, f"sha256={digest}")
        pinned = bool(_LASTING.search(parts.path))
    url += f"#{'&'.join(options)}" if options else ""
    if pinned and open_to_all:
        return Source(f"heardhere @ {url}", url)
    return Source(recorded=url, wheel=_as_wheel(installed))


def _as_wheel(installed: Distribution) -> tuple[str, bytes]:
    """Packs what is installed, since its source may be gone, changed or out of GitHub's reach."""
    name = f"heardhere-{installed.version}"
    files = dict(_files(PACKAGE, "heardhere")) | dict(_files(TEMPLATES, "heardhere/templates"))
    for part in ("METADATA", "WHEEL", "entry_points.txt", "licenses/LICENSE"):
        if text := installed.read_text(part):
            files[f"{name}.dist-info/{part}"] = text.encode()
    listing, record = io.StringIO(), f"{name}.dist-info/RECORD"
    rows = [(path, _checksum(data), str(len(data))) for path, data in files.items()]
    csv.writer(listing).writerows([*rows, (record, "", "")])
    files[record] = listing.getvalue().encode()
    wheel = io.BytesIO()
    with zipfile.ZipFile(wheel, "w") as archive:
        for path, data in files.items():
            archive.writestr(zipfile.ZipInfo(path), data, zipfile.ZIP_DEFLATED)
    return f"{name}-py3-none-any.whl", wheel.getvalue()


def _files(folder: Path, inside: str) -> Iterator[tuple[str, bytes]]:
    for parent, folders, names in os.walk(folder, followlinks=True):
        folders[:] = sorted(set(folders) - {"__pycache__"})
        for path in (Path(parent, name) for name in sorted(names)):
            yield f"{inside}/{path.relative_to(folder).as_posix()}", path.read_bytes()


def _checksum(data: bytes) -> str:
    return "sha256=" + base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
