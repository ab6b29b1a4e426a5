"""Cuts paragraphs in which the speaker changes with no label and no break."""

import re
from collections.abc import Iterator, Sequence

from heardhere.text.sentences import sentences
from heardhere.transcript.cues import asks, has_question
from heardhere.transcript.lines import Line
from heardhere.transcript.sequence import chance_alone, word_scores
from heardhere.transcript.words import SECOND_PERSON, words_of

_PROMPT = re.compile(
    r"(?:\d{1,2}[.)] ?)?(?:(?P<stem>[^:.?!\t]{3,100}(?::|(?=\t))|[^:.?!,]{8,50}(?:\.{3}|…))"
    r"|[^?]{8,200}\?|[^?]{8,200}?\.)\s+"
)
_IN_BRACKETS = re.compile(r"[(\[]([^()\[\]]{8,200})[)\]]")


def cut_run_ons(lines: Sequence[Line]) -> list[Line]:
    """Leaves labelled lines, and files that keep to a paragraph a speaker, as they are."""
    unlabelled = [line for line in lines if not line.role]
    if len(unlabelled) < len(lines) / 2:
        return list(lines)
    if sum(line.lead > 8 for line in unlabelled) >= max(2, len(unlabelled) / 4):
        return [piece for line in lines for piece in _at_emphasis(line)]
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
        said = sentence.split()
        if len(said) < 16 or "?" in sentence or not asks(sentence):
            yield sentence
            continue
        cuts = range(4, 13)
        halves = [(" ".join(said[:cut]), " ".join(said[cut:])) for cut in cuts]
        questions, answers = (word_scores(half) for half in zip(*halves, strict=True))
        fit = questions[:, 0] + questions[:, 3] - answers[:, 0] + answers[:, 1]
        best = int(fit.argmax())
        yield from halves[best] if questions[best, 0] > 1 and answers[best, 0] < -1 else [sentence]


def _at_emphasis(line: Line) -> Iterator[Line]:
    if line.role or not 0 < line.lead < len(line.text):
        yield line
        return
    yield line._replace(text=line.text[: line.lead].strip(), marks=line.marks | {"bold"})
    if rest := line.text[line.lead :].lstrip(" \t:?-–"):
        yield line._replace(text=rest, marks=line.marks - {"number", "gap"})


def _prompt_and_answer(text: str) -> tuple[str, str] | None:
    """As in "Best thing about town: the river" and "Describe your street. Quiet"."""
    match = _PROMPT.match(text)
    if not match or not (match["stem"] or has_question(match[0])):
        return None
    prompt, answer = match[0].strip(), text[match.end() :]
    if not match["stem"] and chance_alone([prompt])[0] < 0.5:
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
    questions, answers, closing = [], [], []
    for line in lines:
        parts = list(_utterances(line.text))
        for number, part in enumerate(parts):
            if part.count(" ") > 2 and asks(part):
                rest = parts[number + 1 : number + 3]
                if not rest:
                    closing.append(part)
                elif not any(map(asks, rest[:1])):
                    questions.append(part)
                    answers.append(" ".join(later for later in rest if not asks(later)))
    if len(questions) < 2:
        return False
    buried = int(((chance_alone(questions) > 0.7) & (chance_alone(answers) < 0.5)).sum())
    return (
        buried >= 2 and buried >= 0.45 * int((chance_alone(closing) > 0.7).sum()) + len(lines) / 25
    )
