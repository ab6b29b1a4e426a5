"""heardhere search"""


def search() -> None:
    raise NotImplementedError
