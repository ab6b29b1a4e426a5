"""heardhere publish"""


def publish() -> None:
    raise NotImplementedError
