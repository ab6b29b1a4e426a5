"""Saves the files that commands make for a person: settings, drafts and reports."""

from pathlib import Path

from heardhere.errors import writing_to


def save(path: Path, data: bytes, *, replace: bool = False) -> None:
    """Leaves no half-written file, which the next run would keep as somebody's own work."""
    path.parent.mkdir(parents=True, exist_ok=True)
    file = path.open("wb" if replace else "xb")
    try:
        with writing_to(path), file:
            file.write(data)
    except OSError:
        if path.is_file() and not path.is_symlink():  # so never a device
            path.unlink()
        raise
