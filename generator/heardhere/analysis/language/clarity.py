"""Whether a sentence makes sense to a stranger."""


def stands_alone(sentence: str) -> bool:
    first = sentence.split()[:1]
    return sentence.count(" ") > 4 and first[0].lower() not in {"it", "that", "he", "she", "they"}
