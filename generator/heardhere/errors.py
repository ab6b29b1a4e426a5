"""What goes wrong, in words that a volunteer can act on."""

from dataclasses import dataclass


class HeardHereError(Exception):
    """Stops the command. The message says what is wrong and what to do next."""


@dataclass(frozen=True)
class Notice:
    """A problem that does not stop the build. It may name people, so it is never published."""

    path: str
    message: str
    left_out: bool = False
