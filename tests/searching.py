"""What the tests of search share: sites made without the slow stages, and a driver for the page."""

import shutil
from types import SimpleNamespace
from urllib.parse import urlencode

from heardhere.analysis.meaning.model import Meaning
from heardhere.collection.model import Description, Interview, Quote
from heardhere.privacy.model import RedactedTranscript
from heardhere.privacy.passages import cut_transcript, in_context
from heardhere.project.load import load_project
from heardhere.publish.pages.search import search_pages
from heardhere.publish.renderer import renderer_for
from heardhere.publish.staging import write_files
from heardhere.search.indexing.index import Indexing
from heardhere.transcript.model import Transcript, Turn
from heardhere.work.workers import Workers
from support import QUESTIONS

STANCES = ("praise", "concern", "wish")


def interview(name, answers, *, keywords=(), period=None, details=()):
    """Questions, stances and themes go in rounds of three. The first answer is the summary."""
    turns = []
    for number, answer in enumerate(answers):
        turns += [Turn("interviewer", QUESTIONS[number % 3]), Turn("respondent", answer)]
    cut = cut_transcript(Transcript(name, name, "interview", tuple(turns)), "key")
    exchanges = in_context(name, cut.exchanges)
    transcript = RedactedTranscript(name, exchanges, period=period, details=details)
    meanings = tuple(
        Meaning(("parks", "youth")[: n % 3], (), STANCES[n % 3], 1, (0.9, 0.1, 0.5)[n % 3], ())
        for n in range(len(transcript.passages))
    )
    first = transcript.passages[0]
    description = Description(f"Title of {name}", (Quote(name, first.id, first.text),), keywords)
    return Interview(transcript, meanings, description, words=0)


def build_search(town, interviews):
    """Replaces the town's site with one that has only its search. Gives the page's address."""
    project = load_project(town.root)
    answers = tuple((each.id, each.passages[0].id) for each in interviews)
    question = SimpleNamespace(id="love", text=QUESTIONS[0], answers=answers)
    renderer = renderer_for(project, total=len(interviews))
    shutil.rmtree(town.site, ignore_errors=True)
    indexing = Indexing([each.transcript for each in interviews], town.site, project, Workers())
    indexing.add_descriptions(interviews)
    index = indexing.finish([question])
    write_files(town.site, search_pages(renderer, index, str, project))
    return (town.site / "search/index.html").as_uri()


_SHOW = """async (address) => {
  const found = document.getElementById("found");
  const settled = async () => {
    do await new Promise((resolve) => setTimeout(resolve));
    while (found.hasAttribute("aria-busy"));
  };
  await settled();
  if (address !== null) {
    history.replaceState(null, "", address);
    dispatchEvent(new PopStateEvent("popstate"));
    await settled();
  }
  const hits = found.hidden ? [] : [...found.querySelectorAll('[data-result=""]')];
  const text = (id) => document.getElementById(id).textContent;
  return {
    count: text("count"),
    mended: text("mended"),
    trouble: text("trouble"),
    hits: hits.map(({ dataset }) => [dataset.interview, dataset.passage]),
    texts: hits.map((hit) => hit.querySelector("blockquote").textContent),
    marks: hits.map((hit) => [...hit.querySelectorAll("mark")].map((mark) => mark.textContent)),
  };
}"""


def shown(page, /, **params):
    """What the open search page shows, after going to these parameters if any are given."""
    return SimpleNamespace(**page.evaluate(_SHOW, f"?{urlencode(params)}" if params else None))
