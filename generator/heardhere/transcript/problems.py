"""What to tell the coordinator about an interview, and the one thing to do."""

from collections.abc import Mapping

from heardhere.transcript.consent import NOTED, SPOKEN, Refusal
from heardhere.transcript.dates import Readings
from heardhere.transcript.model import DOUBTFUL, Transcript

SURE_ENOUGH = 0.93  # a file's confidence, below which a person should look
UNCLEAR = "That is not a clear yes"


def refusal_message(refusals: Mapping[Refusal, str], path: str, *, group: bool) -> str:
    """`refusals` gives the path of the copy in which each stands."""
    refusal = min(refusals, key=lambda r: (not r.clear, refusals[r] != path))
    place = refusal.place
    if refusals[refusal] != path:
        place = place.replace("its ", "the ").removesuffix(" in it")
        place += f' for its copy "{refusals[refusal]}"'
    said = f'{place[0].upper()}{place[1:]} says "{refusal.wording[:120]}".'
    if refusal.answer == "unnamed":
        return f'{said} The settings keep names, so it is withheld. Set names = "hide" to use it.'
    if not refusal.clear:
        mend = (
            'write "yes" under Consent in the details sheet'
            if refusal.place in (SPOKEN, NOTED)
            else 'change that to "yes"'
        )
        return f"{said} {UNCLEAR}, so it is withheld. If there is a release, {mend}."
    if group:
        return (
            f"{said} All of it is withheld. If that concerns one speaker, name them there, and "
            "label every turn with its speaker's name."
        )
    return f"{said} It is withheld. If a release is given later, change that to say so."


def doubt_about(transcript: Transcript, date: Readings) -> str | None:
    """The gravest doubt about an interview that is published all the same."""
    doubtful = [turn for turn in transcript.turns if turn.confidence < DOUBTFUL]
    if transcript.confidence < SURE_ENOUGH and doubtful:
        if sum(bool(turn.speaker) for turn in doubtful) > 0.9 * len(doubtful) > 1:
            return (
                "It is not clear which speaker is the interviewer. If the review has it wrong, put "
                'a line such as "Interviewer: Ann Lee" at the top.'
            )
        return (
            "Who is speaking is partly a guess. Read the marked lines in the review, and where one "
            'is wrong, type "Interviewer:" or "Respondent:" before it in the file.'
        )
    for turn in transcript.turns:
        if turn.role == "note" and turn.text.endswith("was not read]"):
            return f"{turn.text.strip('[]')}. If it holds speech, type that up and add it."
    if len(date) > 1:
        days = " or ".join(f"{day.day} {day:%B %Y}" for day in sorted(date))
        return f"Its date could be {days}, so it is left blank. Set date_order under [corpus]."
    return None


def needs_a_person(transcript: Transcript) -> bool:
    """False for what is as somebody meant it to be: a copy, a clear refusal, a chosen status."""
    problem = transcript.problem or ""
    if transcript.status == "withheld":
        return UNCLEAR in problem
    settled = problem.endswith(("Nothing needs doing.", "to bring it back."))
    return bool(problem) and not settled
