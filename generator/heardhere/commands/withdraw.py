"""heardhere withdraw"""


def withdraw() -> None:
    raise NotImplementedError
