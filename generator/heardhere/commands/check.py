"""heardhere check"""


def check() -> None:
    raise NotImplementedError
