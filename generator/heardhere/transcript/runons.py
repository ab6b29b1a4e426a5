"""Cuts paragraphs in which the speaker changes with no label and no break."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from heardhere.text.sentences import sentences
from heardhere.text.word_lists import word_set
from heardhere.transcript.cues import asks, has_question
from heardhere.transcript.emphasis import cut_at_emphasis
from heardhere.transcript.lines import Line
from heardhere.transcript.sequence import chance_alone, word_scores
from heardhere.transcript.words import SECOND_PERSON, common_words, plain, words_of

_PROMPT = re.compile(
    r"(?:\d{1,2}[.)] ?)?(?:(?P<stem>[^:.?!\t]{3,100}(?::|(?=\t))|[^:.?!,]{8,50}(?:\.{3}|…))"
    r"|[^?]{8,200}\?|[^?]{8,200}?\.)\s+"
)
_ARROW = re.compile(r" (?:-+>|=+>|→)\s+")
_PRINTED = re.compile(r"^[(\[]|[/?☐□]|\b(?:please|if|your?|yes\W+no|e\.g)\b", re.IGNORECASE)
_IN_BRACKETS = re.compile(r"[(\[]([^()\[\]]{8,200})[)\]]")
# Where a question starts in text with no stops. One that is only reported has no group "asks".
_ASKING = re.compile(
    r"\b(?:(?:said|says?|asks?|asked|goes|thought|think|know|wonder)"
    r"(?: to)?(?: me| him| her| them)? (?-i:[a-z])\w+"
    r"|(?P<asks>(?:(?:and|so|okay|ok) )*"
    r"(?:(?:what|how|why|where|who|when)(?: \w+){0,2} (?:do|did|would|have|are|were|can) you"
    r"|what(?:['’]?s| is| was| are) (?:your|it like|the \w+ like)"
    r"|what (?:brought|keeps|made|makes) you"
    r"|(?:can you |could you )?tell me(?: about| how| what| why)|is there anything)))\b",
    re.IGNORECASE,
)
_ONESELF = word_set("i im ive id my")
_REPLYING = _ONESELF | word_set("we oh well um uh probably yes yeah no")
_UNFINISHED = word_set("the a an of to in at on and or if your that when what would do did have")


def cut_run_ons(lines: Sequence[Line]) -> list[Line]:
    """Leaves labelled lines, and files that keep to a paragraph a speaker, as they are."""
    unlabelled = [line for line in lines if not line.role]
    if len(unlabelled) < len(lines) / 2:
        return list(lines)
    if by_emphasis := cut_at_emphasis(lines):
        return by_emphasis
    halves = [None if line.role else _prompt_and_answer(line.text) for line in lines]
    if _answers_share_the_line(lines, halves):
        return [
            piece
            for line, pair in zip(lines, halves, strict=True)
            for piece in (as_prompt_and_answer(line, *pair) if pair else [line])
        ]
    lines = [piece for line in lines for piece in _at_bracketed_questions(line)]
    if not _questions_are_buried([line for line in lines if not line.role]):
        return list(lines)
    return [
        line._replace(text=sentence, inside=number > 0)
        for line in lines
        for number, sentence in enumerate([line.text] if line.role else _utterances(line.text))
    ]


def _utterances(text: str) -> Iterator[str]:
    """Its sentences, and a question apart from an answer that follows with no stop between."""
    for sentence in sentences(text):
        unstopped = len(sentence) > 120 and sentence.count(",") < len(sentence) / 200
        starts = [m.start() for m in _ASKING.finditer(sentence) if m["asks"]] if unstopped else []
        for start, end in pairwise(sorted({0, *starts, len(sentence)})):
            yield from _question_and_answer(sentence[start:end].strip(), 7 if starts else 16)


def _question_and_answer(text: str, fewest: int) -> Sequence[str]:
    """Cut where the first words are most like a whole question, and the rest like its answer."""
    said = text.split()
    if len(said) < fewest or "?" in text or not asks(text):
        return [text]
    cuts = range(4, min(15, len(said)))
    halves = [(" ".join(said[:cut]), " ".join(said[cut:])) for cut in cuts]
    questions, answers = (word_scores(half) for half in zip(*halves, strict=True))
    fit = questions[:, 0] + questions[:, 3] - answers[:, 0] + answers[:, 1]
    for number, cut in enumerate(cuts):
        last, first = plain(said[cut - 1]), plain(said[cut])
        capital = said[cut][0].isupper() and first in common_words()
        fit[number] += 2 * capital + (first in _REPLYING) - 4 * (last in _UNFINISHED)
        fit[number] -= 4 * sum(plain(word) in _ONESELF for word in said[2:cut])
        fit[number] -= 2 * sum(plain(word) in SECOND_PERSON for word in said[cut : cut + 3])
    best = int(fit.argmax())
    return halves[best] if questions[best, 0] > 1 and answers[best, 0] < -1 else [text]


def _prompt_and_answer(text: str) -> tuple[str, str] | None:
    """As in "Best thing about town: the river" and "Describe your street. Quiet"."""
    if (arrow := _ARROW.search(text, 8, 250)) and arrow.end() < len(text):
        return text[: arrow.start()], text[arrow.end() :]
    match = _PROMPT.match(text)
    if not match or not (match["stem"] or has_question(match[0])):
        return None
    prompt, answer = match[0].strip(), text[match.end() :]
    said = set(words_of(prompt))
    to_oneself = "i" in said and said.isdisjoint(SECOND_PERSON)
    if not match["stem"] and (to_oneself or chance_alone([prompt])[0] < 0.5):
        return None  # "What do I like? The river."
    for part in sentences(answer[:600])[:4]:
        if not (asks(part) and (is_addressed(part) or part.count(" ") < 4)):
            break
        prompt, answer = f"{prompt} {part}", answer[len(part) :].strip()
    return (prompt, answer) if answer else None


def is_addressed(text: str) -> bool:
    """Whether it asks something of "you", as a respondent's own questions seldom do."""
    return has_question(text) and not SECOND_PERSON.isdisjoint(words_of(text))


def _answers_share_the_line(
    lines: Sequence[Line], halves: Sequence[tuple[str, str] | None]
) -> bool:
    """Whether prompts are more often answered on their own line than on the next."""
    pairs = [pair for pair in halves if pair]
    answered_below = sum(
        has_question(line.text) and not pair and not next_pair and not has_question(below.text)
        for line, below, pair, next_pair in zip(lines, lines[1:], halves, halves[1:], strict=False)
    )
    # On a form that is nearly blank, one answer is all there is to go by.
    nearly_blank = len(lines) > 2 and all(has_question(line.text) for line in lines)
    if nearly_blank and len(pairs) == 1:
        return not _PRINTED.search(pairs[0][1]) and float(chance_alone(pairs[0][1:])[0]) < 0.3
    if len(pairs) < max(2, answered_below + 1, len(lines) / 4):
        return False
    if all(prompt.endswith(("..", "…")) for prompt, _ in pairs) and len(pairs) < 0.8 * len(lines):
        return False  # people trail off
    answers = [answer for _, answer in pairs]
    if sum(any(map(is_addressed, sentences(answer))) for answer in answers) > len(pairs) / 4:
        return False  # the whole conversation runs on
    statements = [answer for answer in answers if not answer.endswith("?")]
    return bool(statements) and float(chance_alone(statements).mean()) < 0.55


def as_prompt_and_answer(line: Line, prompt: str, answer: str) -> list[Line]:
    return [
        line._replace(text=prompt, role="interviewer", confidence=0.95),
        line._replace(text=answer, role="respondent", confidence=0.95),
    ]


def _at_bracketed_questions(line: Line) -> Iterator[Line]:
    """Some typists put the interviewer's follow-ups in brackets, within the answer."""
    start = 0
    for match in () if line.role else _IN_BRACKETS.finditer(line.text):
        if match[1].count(" ") > 2 and asks(match[1]) and chance_alone([match[1]])[0] > 0.8:
            if before := line.text[start : match.start()].strip():
                yield line._replace(text=before)
            yield line._replace(text=match[1], role="interviewer", confidence=0.9)
            start = match.end()
    if any(map(str.isalnum, rest := line.text[start:].strip())):
        yield line._replace(text=rest)


def _questions_are_buried(lines: Sequence[Line]) -> bool:
    """Whether an interviewer's question is often answered within its own paragraph."""
    paragraphs = [list(_utterances(line.text)) for line in lines]
    closing = [parts[-1] for parts in paragraphs if parts and _asks_in_full(parts[-1])]
    short = [line.text for line in lines if len(line.text) < 120]
    # Questions need not be worded as such to show that the typist gives them their own paragraph.
    apart = max(int((chance_alone(texts) > 0.7).sum()) for texts in (closing, short))
    if _answered(paragraphs, _asks_in_full) >= max(2, 0.45 * apart + len(lines) / 25):
        return True
    # Where none stands apart, prompts that ask nothing count too: "So you drive the plow."
    total = sum(map(len, paragraphs))
    unbroken = apart <= 1 and total >= 10 * len(paragraphs)
    return unbroken and _answered(paragraphs, _may_prompt, sure=0.5) >= max(2, total / 30)


def _asks_in_full(sentence: str) -> bool:
    return sentence.count(" ") > 2 and asks(sentence)


def _may_prompt(sentence: str) -> bool:
    to_you = not SECOND_PERSON.isdisjoint(words_of(sentence))
    return sentence.count(" ") > 2 and (to_you or asks(sentence))


def _answered(
    paragraphs: list[list[str]], prompts: Callable[[str], bool], sure: float = 0.7
) -> int:
    """How many sentences sound like the interviewer's, and the next ones like an answer."""
    questions, answers = [], []
    for parts in paragraphs:
        for number, (part, following) in enumerate(pairwise(parts)):
            if prompts(part) and not asks(following):
                questions.append(part)
                answers.append(" ".join(p for p in parts[number + 1 : number + 3] if not asks(p)))
    return int(((chance_alone(questions) > sure) & (chance_alone(answers) < 0.5)).sum())
