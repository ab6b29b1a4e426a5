"""Captions, and the layouts of transcription services."""

import pytest

from reading import para, paragraphs, word

SPOKEN = [("Ann Lee", "Why here?"), ("Bo Chan", "The river. It is so quiet."), ("Ann Lee", "Yes.")]
LAYOUTS = {
    "zoom.vtt": "WEBVTT\n\n1\n00:00:01.000 --> 00:00:02.000\nAnn Lee: Why here?\n\n"
    "2\n00:00:02.000 --> 00:00:03.000\nBo Chan: The river.\n\n"
    "3\n00:00:03.000 --> 00:00:04.000\nBo Chan: It is so quiet.\n\n"
    "4\n00:00:04.000 --> 00:00:05.000\nAnn Lee: Yes.\n",
    "teams.vtt": "WEBVTT\nKind: captions\n\nNOTE not said\nby anyone\n\nabc/1-0\n"
    "00:01.000 --> 00:02.000 align:start\n<v Ann Lee>Why here?</v>\n\nabc/2-0\n"
    "00:02.000 --> 00:03.000\n<v Bo Chan>The <i>river</i>.\nIt is so quiet.</v> <v Ann Lee>Yes.",
    "untidy.srt": "1\n00:00:01,000 --> 00:00:02,000\nAnn Lee: Why here?\n"
    "2\n00:00:02,000 --> 00:00:03,000\nBo Chan: The river.\n\nIt is so quiet.\n\n\n"
    "3\n00:00:04,000 --> 00:00:05,000\nAnn Lee: Yes.",
    "teams.txt": "0:0:0.0 --> 0:0:1.250\nAnn Lee\nWhy here?\n0:0:2.90 --> 0:0:4.480\nBo Chan\n"
    "The river. It is so quiet.\n0:0:5.0 --> 0:0:6.0\nAnn Lee\nYes.",
    "rev.txt": "Ann Lee (00:00:00):\nWhy here?\n\nBo Chan (00:00:04):\nThe river. It is so quiet."
    "\n\nAnn Lee (00:00:09):\nYes.",
    "rev on one line.txt": "Ann Lee (00:00): Why here?\nBo Chan (00:04): The river. It is so quiet."
    "\nAnn Lee (00:09): Yes.",
    "otter.txt": "Ann Lee  0:03  \nWhy here?\n\nBo Chan  0:07  \nThe river. It is so quiet.\n\n"
    "Ann Lee  1:00:09\nYes.\n\nTranscribed by https://otter.ai",
    "zoom captions.txt": "[Ann Lee] 10:02:33\nWhy here?\n\n[Bo Chan] 10:02:40\n"
    "The river. It is so quiet.\n\n[Ann Lee] 10:02:50\nYes.",
    "name above.txt": "Ann Lee\n0:03\nWhy here?\nBo Chan\n0:07\nThe river. It is so quiet.\n"
    "Ann Lee\n0:19\nYes.",
    "name below.txt": "0:03\nAnn Lee\nWhy here?\n0:07\nBo Chan\nThe river. It is so quiet.\n"
    "0:19\nAnn Lee\nYes.",
    "word.txt": "00:00:01 Ann Lee\nWhy here?\n00:00:03 Bo Chan\nThe river. It is so quiet.\n"
    "00:00:09 Ann Lee\nYes.",
}


def spoken(data, suffix):
    return [(p.speaker, p.text) for p in paragraphs(data, suffix)]


@pytest.mark.parametrize("name", LAYOUTS)
def test_speakers_are_set_and_times_dropped(name):
    assert spoken(LAYOUTS[name], name[-4:]) == SPOKEN


@pytest.mark.parametrize("name", [*(n for n in LAYOUTS if n.endswith("txt")), "zoom.vtt"])
def test_the_same_pasted_into_word(name):
    lines = LAYOUTS[name].split("\n")
    assert spoken(word(*(para(line.replace(">", "&gt;")) for line in lines)), ".docx") == SPOKEN


def test_a_header_has_no_speaker_and_a_bare_time_carries_on():
    typed = "Porch talk\nStart time 10:30\n\nAnn (00:01):\nWhy?\n\n"
    typed += "Bo (00:02):\nWell.\n\n(00:09):\nDucks."
    assert spoken(typed, ".txt") == [
        (None, "Porch talk"),
        (None, "Start time 10:30"),
        ("Ann", "Why?"),
        ("Bo", "Well."),
        ("Bo", "Ducks."),
    ]


def test_captions_with_no_names_become_sentences():
    cues = ["What do you", "like here?", "The thing is: the river,", "&lt;inaudible&gt; mostly."]
    typed = "".join(f"{n}\n00:00:0{n},000 --> 00:00:0{n},900\n{c}\n\n" for n, c in enumerate(cues))
    assert spoken(typed, ".srt") == [
        (None, "What do you like here?"),
        (None, "The thing is: the river, <inaudible> mostly."),
    ]


@pytest.mark.parametrize(
    "lines",
    [
        ["I: When?", "R: We open at 9:30", "I: And then?", "R: We close at 10:30", "I: Oh."],
        ["Why here?", "Inaudible 2:04", "The river.", "Inaudible 3:15", "And the ducks."],
        ["Library 10:30", "Room B 11:00", "I: Why?", "R: Ducks.", "I: Oh.", "R: Yes."],
        ["When is the bus?", "Weekdays 7:15", "And later?", "Saturdays 9:30", "Thanks."],
    ],
)
def test_times_in_a_typed_transcript_name_no_speaker(lines):
    assert spoken("\n".join(lines), ".txt") == [(None, line) for line in lines]


def test_a_spoken_time_is_not_a_heading():
    typed = "Ann  0:03\nWhen?\nBo  0:07\nWe close by 10:30\nAnn  0:12\nSorry?\nBo  0:15\n10:30"
    assert spoken(typed, ".txt")[1::2] == [("Bo", "We close by 10:30"), ("Bo", "10:30")]


@pytest.mark.parametrize("layout", ["[00:00:0{n}] {who}: {said}", "{who}: 00:0{n}   {said}"])
def test_a_time_beside_every_label_is_dropped(layout):
    lines = (layout.format(n=n, who=who, said=said) for n, (who, said) in enumerate(SPOKEN))
    assert spoken("\n".join(lines), ".txt") == [(None, f"{who}: {said}") for who, said in SPOKEN]
