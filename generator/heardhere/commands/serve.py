"""heardhere serve"""


def serve() -> None:
    raise NotImplementedError
