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

    def __str__(self) -> str:
        return f'"{self.path}"{" was left out." if self.left_out else ":"} {self.message}'
