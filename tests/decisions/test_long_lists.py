"""However long the interviews, the list behind a count stays light and loses nobody."""

import gzip
import random
import re
from types import SimpleNamespace

from heardhere.collection.decisions.model import Entry, Tally
from heardhere.collection.model import Quote
from heardhere.privacy.model import Passage
from heardhere.project.load import load_project
from heardhere.publish.pages.counted import counted_pages
from heardhere.publish.pages.sources import Sources
from heardhere.publish.renderer import Link, renderer_for
from heardhere.vectors.wordpieces import vocabulary


def test_700_interviews_with_no_full_stops_make_no_page_over_300_kb(tmp_path):
    chance, words = random.Random(0), [w for w in vocabulary() if w.isalpha() and w.isascii()]

    def speech(length):  # it compresses far worse than real speech
        return " ".join(chance.choices(words, k=length))

    interviews, entries = [], []
    for _ in range(700):
        name, passage = chance.randbytes(5).hex(), Passage("pone", speech(120), question=speech(40))
        interviews.append(SimpleNamespace(id=name, title=speech(6), passages=[passage]))
        entries.append(Entry(name, Quote(name, "pone", passage.text, passage.question), ("pone",)))
    pages = list(
        counted_pages(
            renderer_for(load_project(tmp_path), total=700),
            Sources(SimpleNamespace(interviews=interviews)),
            Tally("themes/parks/all.html", tuple(entries)),
            filters={"theme": "parks"},
            heading="Parks",
            about="speak of this",
            back=Link("Parks", "themes/parks/index.html"),
        )
    )
    assert max(len(gzip.compress(page.data)) for page in pages) < 300_000
    listed = [name for page in pages for name in re.findall(rb'data-entry="(\w+)"', page.data)]
    assert [name.decode() for name in listed] == [entry.interview for entry in entries]
    assert b'href="all-2.html"' in pages[0].data
