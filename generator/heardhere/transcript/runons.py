"""Cuts paragraphs in which the speaker changes with no label and no break."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from heardhere.text.sentences import sentences
from heardhere.transcript.cues import asks
from heardhere.transcript.lines import Line
from heardhere.transcript.sequence import chance_alone

_PROMPT_AND_ANSWER = re.compile(r"([^:.?!]{3,120}:|[^?]{8,200}\?)\s+(\S.*)")
_IN_BRACKETS = re.compile(r"[(\[]([^()\[\]]{8,200})[)\]]")


def cut_run_ons(lines: Sequence[Line]) -> list[Line]:
    """Leaves labelled lines, and files that keep to a paragraph a speaker, as they are."""
    unlabelled = [line for line in lines if not line.role]
    if len(unlabelled) < len(lines) / 2:
        return list(lines)
    if sum(line.lead > 8 for line in unlabelled) >= max(2, len(unlabelled) / 4):
        return [piece for line in lines for piece in _at_emphasis(line)]
    if _is_form_of_single_lines(unlabelled):
        return [piece for line in lines for piece in _at_prompt(line)]
    lines = [piece for line in lines for piece in _at_bracketed_questions(line)]
    if not _questions_are_buried([line for line in lines if not line.role]):
        return list(lines)
    return [
        line._replace(text=sentence, inside=number > 0)
        for line in lines
        for number, sentence in enumerate([line.text] if line.role else sentences(line.text))
    ]


def _at_emphasis(line: Line) -> Iterator[Line]:
    if line.role or not 0 < line.lead < len(line.text):
        yield line
        return
    yield line._replace(text=line.text[: line.lead].strip(), marks=line.marks | {"bold"})
    if rest := line.text[line.lead :].lstrip(" \t:?-–"):
        yield line._replace(text=rest, marks=line.marks - {"number", "gap"})


def _is_form_of_single_lines(lines: Sequence[Line]) -> bool:
    """As in "Best thing about town: the river", line after line."""
    matches = [_PROMPT_AND_ANSWER.fullmatch(line.text) for line in lines]
    prompts = [m[1] for m in matches if m and "?" not in m[2][-2:]]
    if len(prompts) < max(3, 0.6 * len(lines)):
        return False
    questions = [prompt for prompt in prompts if prompt.endswith("?")]
    return not questions or float(chance_alone(questions).mean()) > 0.6


def _at_prompt(line: Line) -> Iterator[Line]:
    match = None if line.role else _PROMPT_AND_ANSWER.fullmatch(line.text)
    if not match:
        yield line
        return
    prompt, answer = match.groups()
    for more in takewhile(lambda part: part.endswith("?"), sentences(answer)[:-1][:5]):
        prompt, answer = f"{prompt} {more}", answer[len(more) :].strip()
    yield line._replace(text=prompt, role="interviewer", confidence=0.9)
    yield line._replace(text=answer, role="respondent", confidence=0.9)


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
        parts = sentences(line.text)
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
