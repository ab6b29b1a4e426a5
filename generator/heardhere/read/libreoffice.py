"""Converts old formats with LibreOffice, where that is installed."""

import os
import shutil
import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from heardhere.read.refusals import NOT_CONVERTED, OLD_SHEET, OLD_WORD, Unreadable

_PATIENCE = 180  # seconds


def find_libreoffice() -> str | None:
    """Its installers for macOS and Windows do not put it on the PATH."""
    app = "Applications/LibreOffice.app/Contents/MacOS/soffice"
    programs = filter(None, map(os.environ.get, ("PROGRAMFILES", "PROGRAMFILES(X86)")))
    places = ["soffice", "libreoffice", f"/{app}", os.path.expanduser(f"~/{app}")]  # noqa: PTH111
    places += [f"{folder}/LibreOffice/program/soffice.exe" for folder in programs]
    return next(filter(None, map(shutil.which, places)), None)


@cache
def _profile() -> TemporaryDirectory[str]:
    """One for each process: a second LibreOffice on a profile in use quietly does nothing."""
    return TemporaryDirectory(prefix="heardhere-", ignore_cleanup_errors=True)


def convert(data: bytes, source: str, target: str) -> bytes:
    """`source` and `target` are extensions, such as "doc" and "docx"."""
    program = find_libreoffice()
    if not program:
        raise Unreadable(OLD_WORD if target == "docx" else OLD_SHEET)
    profile = f"-env:UserInstallation={Path(_profile().name).as_uri()}"
    with TemporaryDirectory(prefix="heardhere-", ignore_cleanup_errors=True) as folder:
        old = Path(folder, f"file.{source}")
        old.write_bytes(data)
        options = ["--headless", "--norestore", "--convert-to", target, "--outdir", folder]
        try:
            subprocess.run(
                [program, profile, *options, str(old)],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                timeout=_PATIENCE,
            )
            return old.with_suffix(f".{target}").read_bytes()
        except (OSError, subprocess.TimeoutExpired):
            raise Unreadable(NOT_CONVERTED) from None
