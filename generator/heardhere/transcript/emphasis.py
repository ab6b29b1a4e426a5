"""Cuts paragraphs in which bold, italics or colour mark one speaker's words."""

from collections.abc import Iterator, Sequence

from heardhere.transcript.lines import Line
from heardhere.transcript.sequence import chance_alone


def cut_at_emphasis(lines: Sequence[Line]) -> list[Line] | None:
    """None unless that is this typist's habit."""
    if throughout := _at_every_stretch(lines):
        return throughout
    unlabelled = [line for line in lines if not line.role]
    if sum(line.lead > 8 for line in unlabelled) >= max(2, len(unlabelled) / 4):
        form = all(0 < line.lead < len(line.text) for line in unlabelled)
        return [piece for line in lines for piece in _after_lead(line, form=form)]
    return None


def _after_lead(line: Line, *, form: bool) -> Iterator[Line]:
    if line.role or not 0 < line.lead < len(line.text):
        yield line
        return
    lead = line._replace(text=line.text[: line.lead].strip(), marks=line.marks | {"bold"})
    yield lead._replace(role="interviewer", confidence=0.95) if form else lead
    if rest := line.text[line.lead :].lstrip(" \t:?-–"):
        yield line._replace(text=rest, marks=line.marks - {"number", "gap"})


def _at_every_stretch(lines: Sequence[Line]) -> list[Line] | None:
    """People also mark titles and good quotes, so one of the two looks must mostly ask."""
    parted = {n: _pieces(line) for n, line in enumerate(lines) if line.emphasised and not line.role}
    parted = {number: pieces for number, pieces in parted.items() if len(pieces) > 1}
    if sum(marked for pieces in parted.values() for _, marked in pieces[1:]) < 2:
        return None
    plain, marked = (
        chance_alone([text for pieces in parted.values() for text, own in pieces if own == look])
        for look in (False, True)
    )
    if not len(plain) or abs(marked.mean() - plain.mean()) < 0.5:
        return None
    asking = marked.mean() > plain.mean()
    cut = []
    for number, line in enumerate(lines):
        cut += [
            line._replace(
                text=text,
                role="interviewer" if own == asking else "respondent",
                confidence=0.95,
                inside=place > 0,
            )
            for place, (text, own) in enumerate(parted.get(number, ()))
        ] or [line]
    return cut


def _pieces(line: Line) -> list[tuple[str, bool]]:
    """The line's stretches, and whether each stands out. A stressed word is not a turn."""
    pieces, start = [], 0
    for stretch in line.emphasised:
        at = line.text.find(stretch, start)
        end = at + len(stretch)
        end += line.text.startswith(("?", "."), end)  # people miss the mark when they select
        if at >= 0 and (" " in stretch or line.text[at:end].endswith("?") or end == len(line.text)):
            pieces += [(line.text[start:at], False), (line.text[at:end], True)]
            start = end
    pieces.append((line.text[start:], False))
    return [(text.strip(), own) for text, own in pieces if any(map(str.isalnum, text))]
