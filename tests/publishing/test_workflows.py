"""The workflows: actionlint reads them, and their commands run against local repositories."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from actions import GitHub
from published import fetched, git, paths_in, settle, unlocked
from support import ACTIONLINT, REPOSITORY, Town, all_text

COMMIT = "0123456789abcdef0123456789abcdef01234567"
FROM_GIT = {"url": "https://example.org/hh.git", "vcs_info": {"vcs": "git", "commit_id": COMMIT}}


def init(folder, origin):
    """Runs `init` as a heardhere that pip installed from this origin."""
    record = folder / "installed/heardhere-9.9.dist-info"
    record.mkdir(parents=True)
    (record / "METADATA").write_text("Metadata-Version: 2.1\nName: heardhere\nVersion: 9.9\n")
    (record / "WHEEL").write_text("Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
    (record / "direct_url.json").write_text(json.dumps(origin))
    town, paths = Town(folder / "town"), [str(record.parent), os.environ.get("PYTHONPATH", "")]
    assert town.run("init", env={"PYTHONPATH": os.pathsep.join(paths)}).returncode == 0
    return town


def change(town, old, new):
    path = town.root / "heardhere.toml"
    assert old in path.read_text(encoding="utf-8")
    town.settings(path.read_text(encoding="utf-8").replace(old, new))


def test_actionlint_finds_nothing(tmp_path):
    written = init(tmp_path, FROM_GIT).root / ".github/workflows/publish.yml"
    own = list(REPOSITORY.glob(".github/workflows/*.yml"))
    done = subprocess.run([ACTIONLINT, written, *own], capture_output=True, text=True)
    assert (done.returncode, done.stdout, len(own)) == (0, "", 2)


def test_from_the_first_upload_to_a_withdrawal(tmp_path):
    def published():
        clone = fetched(github.site, github.temp / "clone")
        files = unlocked(clone, paths_in(github.temp / "preview"), passphrase)
        return b"".join(data for _, data in files.values()).decode(errors="ignore")

    town = settle(init(tmp_path, FROM_GIT))
    odd = "-$(touch ran) `touch ran`; 'x'.txt"
    (town.corpus / "second.txt").rename(town.corpus / odd)
    (town.corpus / "broken.docx").write_bytes(b"PK\3\4 cut off")
    change(town, 'to = ""', 'to = "https://github.com/elm/site"')
    github = GitHub(tmp_path, town.root, "publish.yml")

    assert github.push(), github.log
    assert (
        f"heardhere @ git+https://example.org/hh.git@{COMMIT}" in (tmp_path / "pip.log").read_text()
    )
    assert "the review comes first" in github.summary
    assert "broken.docx" in github.summary
    assert (github.workspace / "review/names/index.html").exists()
    assert "zymurgy" in all_text(github.temp / "preview")
    assert git(github.site, "branch") == ""

    change(town, "reviewed = false", "reviewed = true")
    town.interview("late.txt", "Hope is what built the gazebo. It has never once leaked.")
    assert not github.push()
    assert "no secret called HEARDHERE" in github.summary

    steps = town.run("publish", "--set-up").stdout
    (tmp_path / "deploy-key").write_text(re.search("ssh-ed25519 .*", steps)[0])
    key = re.search(r"-----BEGIN.*KEY-----", steps, re.DOTALL)[0].replace("\n", "\r\n")
    passphrase = steps.strip().splitlines()[-1]
    github.values["secrets.HEARDHERE_DEPLOY_KEY"] = key
    github.values["secrets.HEARDHERE_PASSPHRASE"] = passphrase
    assert github.run(), github.log
    assert "https://elm.github.io/site/" in github.summary
    assert passphrase not in github.log
    site = published()
    assert "zymurgy" in site
    assert "gazebo" not in site
    held = re.search(r"late\.txt.*Hope.*release (\w+)", github.summary)[1]

    assert github.run(withdraw=odd, release=held, draft="true"), github.log
    assert "Receipt" in github.summary
    site = published()
    assert "zymurgy" not in site
    assert "gazebo" in site
    assert list(tmp_path.rglob("ran")) == []
    saved = git(github.repository, "ls-tree", "-r", "--name-only", "main").splitlines()
    assert {"withdrawn.csv", "reviewed.csv"} <= set(saved)
    assert any(path.startswith("statements/") for path in saved)
    assert git(github.site, "rev-list", "--all", "--count") == "1"


def test_public_repository_stops_before_anything_is_read(tmp_path):
    github = GitHub(tmp_path, settle(init(tmp_path, FROM_GIT)).root, "publish.yml")
    github.values["github.event.repository.private"] = "false"
    assert not github.push()
    assert not github.run(withdraw="first.txt")
    assert "this repository is public" in github.summary
    assert paths_in(github.temp) == {"summary"}


@pytest.mark.parametrize(
    ("url", "pinned"),
    [
        ("https://example.org/releases/heardhere-9.9-py3-none-any.whl", True),
        (f"https://example.org/archive/{COMMIT}.zip", True),
        ("https://example.org/archive/refs/heads/main.zip", False),
        ("https://me:hunter2@example.org/heardhere-9.9.tar.gz", False),
    ],
)
def test_archive_is_named_only_if_it_will_stay_the_same(tmp_path, url, pinned):
    town = init(tmp_path, {"url": url, "archive_info": {"hashes": {"sha256": "ab12"}}})
    text = (town.root / ".github/workflows/publish.yml").read_text()
    copy = ".github/heardhere-9.9-py3-none-any.whl"
    source = yaml.safe_load(text)["env"]["HEARDHERE_SOURCE"]
    assert source == (f"heardhere @ {url}#sha256=ab12" if pinned else copy)
    assert (town.root / copy).exists() != pinned
    assert "hunter2" not in text


def test_copy_of_a_local_source_installs_and_builds(tmp_path):
    town = settle(init(tmp_path, FROM_GIT | {"url": REPOSITORY.as_uri()}))
    (wheel,) = town.root.glob(".github/*.whl")
    assert wheel.stat().st_size < 25 * 2**20  # the most that GitHub takes from a browser
    options = ["--no-index", "--no-deps", "--no-compile", "--target", tmp_path / "lib"]
    subprocess.run([sys.executable, "-m", "pip", "install", "-q", *options, wheel], check=True)
    home = tmp_path / "lib/heardhere/templates/home.html"
    home.write_text("Built by the copy")
    assert town.run("build", env={"PYTHONPATH": str(tmp_path / "lib")}).returncode == 0
    assert (town.site / "index.html").read_text() == "Built by the copy"


@pytest.fixture
def fork(tmp_path):
    """This repository, with two of the demo's interviews."""
    town = Town(tmp_path / "fork")
    shutil.copytree(REPOSITORY / ".github", town.root / ".github")
    for path in sorted(REPOSITORY.glob("corpus/*.docx"))[:2]:
        shutil.copy(path, town.corpus)
    return town


def test_list_of_demo_files_is_current():
    assert subprocess.run([REPOSITORY / ".github/only-the-demo"]).returncode == 0


def test_demo_workflow_builds_only_the_demo(fork, tmp_path):
    fork.interview("../real/Ann Lee.txt", "The quillwort grows thick along the bank in summer.")
    fork.settings('[corpus]\nfolder = "real"')
    github = GitHub(tmp_path, fork.root, "demo.yml")
    assert github.push(), github.log
    assert len(list(github.workspace.glob("site/data/interviews/*.json"))) == 2
    assert "quillwort" not in all_text(github.workspace / "site")


@pytest.mark.parametrize("workflow", ["demo.yml", "test.yml"])
@pytest.mark.parametrize("replace", [False, True])
def test_real_transcript_in_a_fork_stops_the_run_unnamed(fork, tmp_path, workflow, replace):
    name = next(fork.corpus.iterdir()).name if replace else "more/Ann Lee.docx"
    fork.interview(name, "The quillwort grows thick along the bank in summer.")
    github = GitHub(tmp_path, fork.root, workflow)
    assert not github.push()
    assert "not the fictional demo" in github.summary
    assert Path(name).stem not in github.log
    assert git(github.workspace, "status", "--porcelain", "--ignored") == ""
