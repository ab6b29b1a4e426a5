"""Publishing from end to end: build, lock, check the size, send."""

from collections.abc import Callable

from heardhere.build import Report
from heardhere.errors import HeardHereError
from heardhere.project.load import Project
from heardhere.publish.send.destination import Destination, Zip
from heardhere.publish.send.lock import make_lock
from heardhere.publish.send.parcel import delay, misfit, parcel
from heardhere.publish.send.remote import Remote
from heardhere.publish.staging import write_files


def is_locked(project: Project, destination: Destination) -> bool:
    """A zip never is: no browser runs a service worker from a folder."""
    return project.settings.publish.access == "locked" and not isinstance(destination, Zip)


def deliver(
    project: Project,
    destination: Destination,
    *,
    passphrase: Callable[[], str],
    build: Callable[[], Report],
    say: Callable[[str], None],
) -> Report:
    """Replaces what is at the destination, or raises and leaves it as it was."""
    settings = project.settings
    if settings.publish.access == "public" and not settings.privacy.transcripts:
        raise HeardHereError(
            f"A public site must say how much anybody may read. In {project.config.name}, under "
            '[privacy], write transcripts = "excerpts" for summaries and separate passages, or '
            'transcripts = "full" for whole interviews.'
        )
    with destination.receiving() as folder:
        lock = make_lock(passphrase(), project) if is_locked(project, destination) else None
        report = build()
        say("Locking and sending..." if lock else "Sending...")
        write_files(folder, parcel(project, lock))
        too_big = misfit(folder)
        if too_big and isinstance(destination, Remote) and destination.github:
            raise HeardHereError(
                f"{too_big} Nothing was sent. Publish to a folder and use another host, or divide "
                "the interviews between two sites. A locked site is compressed, and so smaller."
            )
        if not isinstance(destination, Zip) and (warning := too_big or delay(folder)):
            say(warning)
    return report
