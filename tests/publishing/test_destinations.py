"""Publishing to a git remote, a folder and a zip file."""

import zipfile

import pytest

from heardhere.project.load import load_project
from heardhere.publish.send import parcel
from heardhere.publish.send.destination import Folder, Zip, destination_of
from published import bare, fetched, git, paths_in, publish, settle, unlocked
from support import Town, all_text

PUBLIC = '[privacy]\ntranscripts = "full"\n[publish]\naccess = "public"'


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    town = settle(Town(tmp_path_factory.mktemp("built")))
    town.build()
    return town


def test_withdrawn_words_are_in_nothing_reachable(town, tmp_path):
    def reachable(name):
        clone = fetched(remote, tmp_path / name)
        return git(clone, "cat-file", "--batch-all-objects", "--batch") + all_text(clone)

    settle(town).settings(PUBLIC)
    remote = bare(tmp_path / "site.git")
    publish(town, remote)
    assert "zymurgy" in reachable("before")
    assert town.run("withdraw", "second.txt").returncode == 0
    publish(town, remote)
    after = reachable("after")
    assert "quillwort" in after
    assert [word for word in ("zymurg", "late shift", "second.txt") if word in after] == []
    assert git(remote, "log", "--all", "--format=%an %cn %P") == "heardhere heardhere"
    assert paths_in(tmp_path / "after") == paths_in(town.site)


def test_last_withdrawal_reaches_a_locked_site(town, tmp_path):
    town.interview("only.txt", "The zymurgy club that meets at the library has been good to me.")
    remote = bare(tmp_path / "site.git")
    publish(town, remote)
    paths = paths_in(town.site)
    assert town.run("withdraw", "only.txt").returncode == 0
    assert "Published 0 interviews" in publish(town, remote)
    left = unlocked(fetched(remote, tmp_path / "clone"), paths)
    assert b"No interviews" in left["index.html"][1]
    assert set(left) <= {"index.html", "404.html"}
    assert git(remote, "rev-list", "--all", "--count") == "1"


def test_branch_of_somebody_else_is_left_alone(built, tmp_path):
    remote, theirs = bare(tmp_path / "site.git"), tmp_path / "theirs"
    git(tmp_path, "init", theirs)
    (theirs / "index.html").write_text("Our bake sale")
    git(theirs, "add", ".")
    git(theirs, "commit", "-m", "Bake sale")
    git(theirs, "push", remote, "HEAD:refs/heads/gh-pages")
    assert "did not make" in publish(built, remote, fails=True)
    assert git(remote, "rev-parse", "gh-pages") == git(theirs, "rev-parse", "HEAD")


def test_custom_domain_and_other_branches_survive(built, tmp_path):
    remote = bare(tmp_path / "site.git")
    git(remote, "config", "uploadpack.allowFilter", "true")  # as on GitHub
    publish(built, remote)
    clone = fetched(remote, tmp_path / "clone")
    (clone / "CNAME").write_text("voices.example.org")
    git(clone, "add", ".")
    git(clone, "commit", "-m", "Create CNAME")
    git(clone, "push", "origin", "gh-pages", "gh-pages:notes")
    publish(built, remote.as_uri())
    assert git(remote, "show", "gh-pages:CNAME") == "voices.example.org"
    assert git(remote, "rev-list", "--count", "gh-pages") == "1"
    assert git(remote, "rev-parse", "notes") == git(clone, "rev-parse", "HEAD")
    git(remote, "fsck", "--full")


def test_unchanged_files_are_not_sent_again(built, tmp_path):
    remote = bare(tmp_path / "site.git")
    git(remote, "config", "uploadpack.allowFilter", "true")
    git(remote, "config", "receive.unpackLimit", "1")  # keeps each push as it arrived
    for _ in range(2):
        publish(built, remote)
    sizes = sorted(pack.stat().st_size for pack in remote.glob("objects/pack/*.pack"))
    assert sum(sizes[:-1]) < sizes[-1] / 20


def test_missing_remote_is_explained(built, tmp_path):
    assert "Check the address" in publish(built, tmp_path / "typo.git", fails=True)


def test_folder_needs_no_git_program(built, tmp_path):
    for _ in range(2):
        publish(built, tmp_path / "out", env={"PATH": ""})
    assert unlocked(tmp_path / "out", ["index.html"])
    told = publish(built, bare(tmp_path / "site.git"), env={"PATH": ""}, fails=True)
    assert "needs the git program" in told


@pytest.mark.parametrize("name", ["theirs", "theirs/photos.zip"])
def test_files_of_somebody_else_are_left_alone(built, tmp_path, name):
    (tmp_path / "theirs").mkdir()
    (tmp_path / "theirs/photos.zip").write_text("mine")
    assert "left alone" in publish(built, tmp_path / name, fails=True)
    assert all_text(tmp_path) == "theirs/photos.zip\nmine"


@pytest.mark.parametrize("name", [".", "site", "site/locked", "corpus/out", "corpus/site.zip"])
def test_own_folders_are_refused(built, name):
    assert "overlaps" in publish(built, name, fails=True)


def test_zip_is_the_plain_site_and_says_so(built, tmp_path):
    for _ in range(2):
        assert "NOT locked" in publish(built, tmp_path / "voices.zip", passphrase="")
    with zipfile.ZipFile(tmp_path / "voices.zip") as archive:
        archive.extractall(tmp_path)
    assert paths_in(tmp_path / "voices") == paths_in(built.site) - {".heardhere"}


def test_public_site_must_choose_how_much_to_show(town):
    settle(town).settings('[publish]\naccess = "public"')
    assert 'transcripts = "excerpts"' in publish(town, "out", fails=True)
    assert not (town.root / "out").exists()


@pytest.mark.parametrize(
    "address",
    [
        "https://github.com/Elm/voices",
        "github.com/Elm/voices/",
        "git@github.com:Elm/voices.git",
        "ssh://git@github.com/Elm/voices.git",
        "https://me:hunter2@github.com/Elm/voices/tree/gh-pages",
    ],
)
def test_github_addresses_as_people_paste_them(built, address):
    remote = destination_of(address, load_project(built.root))
    assert remote.pages_address == "https://elm.github.io/voices/"
    assert "hunter2" not in str(remote)


def test_name_of_a_remote_is_not_taken_for_a_folder(town, tmp_path):
    git(town.root, "init")
    git(town.root, "remote", "add", "pages", bare(tmp_path / "remote"))
    project = load_project(town.root)
    assert destination_of("pages", project).address == str(tmp_path / "remote")
    assert isinstance(destination_of("public", project), Folder)
    assert isinstance(destination_of("Public.ZIP", project), Zip)


def test_site_that_will_not_fit_pages(tmp_path, monkeypatch):
    def make(name, size):
        with (tmp_path / name).open("wb") as file:
            file.truncate(size)  # takes no room

    make("0", 100 * 2**20)
    assert parcel.misfit(tmp_path) == parcel.delay(tmp_path) == ""
    make("1", 101 * 2**20)
    assert "101 MiB" in parcel.misfit(tmp_path)
    for number in range(11):
        make(str(number), 10**8)
    assert "1.10 GB" in parcel.misfit(tmp_path)
    monkeypatch.setattr(parcel, "MANY_FILES", 10)
    assert "11 files" in parcel.delay(tmp_path)
