"""What goes wrong, in words that a volunteer can act on."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

_NO_ROOM = "Free some space on that disk, then try again."
_NOT_ALLOWED = (
    "Close any program that has it open, such as Word or Excel, and make sure that you are "
    "allowed to read and change it and its folder. Then try again."
)
_IN_THE_WAY = "A file stands where a folder is needed. Move or rename it, then try again."
_FIXES = {
    errno.ENOSPC: _NO_ROOM,
    errno.EDQUOT: _NO_ROOM,
    errno.EFBIG: "That disk takes no file so large. Use a folder on another one.",
    errno.EACCES: _NOT_ALLOWED,
    errno.EPERM: _NOT_ALLOWED,
    errno.EBUSY: _NOT_ALLOWED,
    errno.EROFS: "Nothing can be saved on that disk. Copy the project to one of your own folders.",
    errno.EEXIST: _IN_THE_WAY,
    errno.ENOTDIR: _IN_THE_WAY,
    errno.EISDIR: "A folder stands where a file is needed. Move it, or give a file's name.",
    errno.ENOENT: "Check how it is spelt, and that it has not been moved.",
    errno.ENAMETOOLONG: "Give it a shorter name, or use a folder nearer the top of the disk.",
}
_ANY_FIX = "Make sure that its disk is connected and has room, then try again."


class HeardHereError(Exception):
    """Stops the command. The message says what is wrong and what to do next."""


@dataclass(frozen=True)
class Notice:
    """A problem that does not stop the build. It may name people, so it is never published."""

    path: str
    message: str
    left_out: bool = False

    def __str__(self) -> str:
        return f'"{self.path}"{" was left out." if self.left_out else ":"} {self.message}'


def explained(error: HeardHereError | OSError) -> str:
    """What to tell the person. Python's own words for a failure of the system offer no fix."""
    if isinstance(error, HeardHereError):
        return str(error)
    paths = " or ".join(str(path) for path in (error.filename, error.filename2) if path)
    fix = _FIXES.get(error.errno or 0, _ANY_FIX)
    return f"{paths or 'A file'} could not be used: {error.strerror or error}. {fix}"


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """A write that fails, as on a full disk, names no file. Within this block it names `path`."""
    try:
        yield
    except OSError as error:
        error.filename = error.filename or str(path)
        raise
