"""Answers from three fictional residents."""

BAKER = (
    "The park by the river is where I take my lunch, and the herons stand there all summer long.",
    "Flour costs twice what it did, and I worry that the bakery will not see another winter.",
    "I would put a bus shelter outside the clinic, because old people wait there in the rain.",
)
FARMER = (
    "Neighbours turned up with chainsaws after the windstorm, before I had even made coffee.",
    "The highway bypass cut our orchard in two, and trucks rattle the windows every night.",
    "We need a proper market hall downtown so that growers can sell their apples in January.",
)
STUDENT = (
    "The library stays open late on exam weeks and nobody minds if you bring a sandwich.",
    "Rents went up so fast that my whole class expects to move away after graduation.",
    "Give teenagers a skate park with floodlights, and we will stay off the courthouse steps.",
)


def settle(town):
    """Saves their three transcripts."""
    town.interview("baker.docx", *BAKER)
    town.interview("farmer.txt", *FARMER)
    town.interview("school/student.docx", *STUDENT)
    return town
