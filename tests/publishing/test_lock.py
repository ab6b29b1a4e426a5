"""What a locked site gives away, and which passphrases may lock it."""

import os
import re
import subprocess

import pytest

from heardhere.publish.send.passphrase import generate_passphrase, is_weak
from published import PASSPHRASE, paths_in, publish, recipe, settle, unlocked
from support import Town, all_text

PLAIN = {"index.html", "404.html", "worker.js", ".nojekyll", ".heardhere"}


@pytest.fixture(scope="module")
def town(tmp_path_factory):
    town = settle(Town(tmp_path_factory.mktemp("lock")))
    (town.root / "logo.svg").write_text("<svg><!-- kumquat --></svg>")
    town.settings('[site]\ntitle = "Heard in Elm"\nintroduction = "Of xebecs."\nlogo = "logo.svg"')
    publish(town, "out")
    return town


def test_all_but_the_door_is_ciphertext_under_opaque_names(town):
    out = town.root / "out"
    markers = ["quillwort", "zymurgy", "xebecs", "kumquat", *(i["id"] for i in town.interviews())]
    plain, locked = town.published(), all_text(out)
    assert [marker for marker in markers if marker not in plain] == []
    assert [marker for marker in markers if marker in locked] == []
    sealed = paths_in(out) - PLAIN
    assert all(re.fullmatch(r"[0-9a-f]{2}/[0-9a-f]{30}\.bin", path) for path in sealed)
    built = paths_in(town.site) - {".nojekyll", ".heardhere"}
    opened = unlocked(out, [*built, "proof"])
    assert {file.relative_to(out).as_posix() for file, _ in opened.values()} == sealed
    for path in built:
        if not path.endswith(".html"):
            assert opened[path][1] == (town.site / path).read_bytes()
    assert recipe(out)["iterations"] == 600_000
    assert "noindex" in (out / "index.html").read_text(encoding="utf-8")


def test_salt_stays_and_a_nonce_is_never_used_for_two_contents(town, tmp_path):
    other = settle(Town(tmp_path))
    publish(other, "before")
    other.interview("fourth.txt", "The swimming pool has been shut for years, and we miss it.")
    other.settings('[site]\ntitle = "A new title"')
    publish(other, "after")
    assert recipe(tmp_path / "before") == recipe(tmp_path / "after") != recipe(town.root / "out")
    contents = {path.read_bytes() for path in tmp_path.glob("*/*/*.bin")}
    assert len({sealed[:12] for sealed in contents}) == len(contents) > 20


@pytest.mark.parametrize(
    "passphrase",
    [
        "Tr0ub4dor&3",
        "password password password",
        "Heard in Wrenfield 2027!",
        "qwertyuiopasdfghjkl",
        "!@#$%^&*()_+{}|:<>?~-=[]",
        "a" * 200,
    ],
)
def test_weak_passphrases(passphrase):
    assert is_weak(passphrase, "Heard in Wrenfield")


def test_generated_passphrase_is_six_words_and_strong():
    made = generate_passphrase()
    assert re.fullmatch(r"[a-z]+( [a-z]+){5}", made)
    assert not is_weak(made, "Heard Here")
    assert made != generate_passphrase()


@pytest.mark.parametrize(("given", "told"), [("letmein", "too weak"), ("", "HEARDHERE_PASSPHRASE")])
def test_nothing_is_sent_without_a_good_passphrase(town, tmp_path, given, told):
    assert told in publish(town, tmp_path / "out", passphrase=given, fails=True)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("typed", [[""], ["letmein", PASSPHRASE, "a slip", PASSPHRASE, PASSPHRASE]])
def test_prompt_offers_a_passphrase_and_checks_a_typed_one(town, tmp_path, typed):
    ours, theirs = pytest.importorskip("pty").openpty()
    process = subprocess.Popen(
        town.command("publish", "--to", tmp_path / "out"),
        cwd=town.root,
        env=os.environ | {"HEARDHERE_PASSPHRASE": "", "TERM": "dumb"},
        stdin=theirs,
        stderr=theirs,
        start_new_session=True,
    )
    os.close(theirs)
    shown = ""
    for number, line in enumerate(typed):
        while len(re.findall(r"(Passphrase|Once more): ", shown)) <= number:
            shown += os.read(ours, 4096).decode()
        os.write(ours, f"{line}\n".encode())
    assert process.wait(120) == 0
    os.close(ours)
    offered = re.search(r"^  ([a-z ]+)", shown, re.MULTILINE)[1]
    assert unlocked(tmp_path / "out", ["index.html"], typed[-1] or offered)
    assert PASSPHRASE not in shown
