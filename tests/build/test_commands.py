"""What the commands say when the computer refuses, and what they leave behind."""

import errno
import os
import re
import resource
import subprocess
from urllib.request import urlopen

import pytest

from heardhere.errors import explained
from speech import settle
from support import Town


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    town = settle(Town(tmp_path_factory.mktemp("town")))
    town.build("--jobs", "1")
    return town


@pytest.mark.parametrize(
    ("arguments", "path"),
    [
        (["build", "--jobs", "1", "-o", "other"], "other"),
        (["search", "park", "-o", "report.docx"], "report.docx"),
        (["draft", "parks", "--jobs", "1"], "statements/parks.md"),
        (["init", "new"], "new/heardhere.toml"),
    ],
)
def test_failed_write_names_its_place_and_a_fix_and_leaves_no_half_file(built, arguments, path):
    done = subprocess.run(
        built.command(*arguments),
        cwd=built.root,
        capture_output=True,
        text=True,
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},  # which the limit would cut short
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500)),
    )
    assert done.returncode == 2
    assert f"{path} could not be used: File too large. That disk" in done.stderr
    assert not (built.root / path).exists()


@pytest.mark.parametrize(
    ("number", "fix"), [(errno.ENOSPC, "Free some space"), (errno.EACCES, "Close any program")]
)
def test_full_disk_and_denied_permission_each_get_their_fix(number, fix):
    message = explained(OSError(number, "Refused", "site/index.html"))
    assert message.startswith(f"site/index.html could not be used: Refused. {fix}")


def test_report_is_not_saved_under_the_ending_of_another_format(built):
    done = built.run("search", "park", "-o", "meeting.pdf")
    assert (done.returncode, ".docx" in done.stderr) == (2, True)
    assert not (built.root / "meeting.pdf").exists()


def test_help_is_whole_and_speaks_no_python(built):
    assert not re.search(r"\w\.\.\.$", built.run("--help").stdout, re.M)
    for command in ("search", "draft"):
        assert "list[" not in built.run(command, "--help").stdout


def test_serve_follows_the_settings_to_other_folders(town):
    command = settle(town).command("serve", "--port", "0")
    with subprocess.Popen(command, cwd=town.root, stderr=subprocess.PIPE, text=True) as server:

        def once_it_says(words):
            return next(line for line in server.stderr if words in line)

        try:
            address = re.search(r"http://\S+", once_it_says("http://"))[0]
            moved = settle(Town(town.root.with_name("elsewhere"))).corpus
            town.settings(f'[corpus]\nfolder = "{moved.as_posix()}"\n[site]\nfolder = "out"')
            once_it_says("Reload")
            (moved / "farmer.txt").unlink()
            once_it_says("Built 2 interviews")
            assert b"2 interviews" in urlopen(address).read()
        finally:
            server.terminate()
