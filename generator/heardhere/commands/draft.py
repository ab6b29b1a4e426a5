"""heardhere draft"""


def draft() -> None:
    raise NotImplementedError
