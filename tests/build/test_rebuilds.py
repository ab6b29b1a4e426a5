"""However a site is built, it has the same bytes; however a build ends, a whole site is left."""

import hashlib
import os
import random
import re
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from urllib.request import urlopen

import pytest

from speech import STUDENT, settle
from support import Town


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {p.relative_to(folder): hashlib.sha256(p.read_bytes()).hexdigest() for p in files}


def start(town, *arguments):
    command = town.command(*arguments)
    return subprocess.Popen(
        command, cwd=town.root, stderr=subprocess.PIPE, text=True, start_new_session=True
    )


def kill(process, how=signal.SIGKILL):
    with suppress(ProcessLookupError):
        os.killpg(process.pid, how)
    return process.communicate()[1]


@pytest.fixture
def copy(demo, tmp_path):
    """The demo town's inputs, in a folder with spaces and accents."""
    town = Town(tmp_path / "Hôtel de ville")
    shutil.copytree(demo.corpus, town.corpus, dirs_exist_ok=True, copy_function=shutil.copyfile)
    shutil.copy(demo.root / "heardhere.toml", town.root)
    return town


def test_one_job_and_an_incremental_build_give_the_same_bytes(demo, copy):
    last = sorted(copy.corpus.rglob("*.docx"))[-1]
    last.rename(copy.root / "later")
    copy.build("--jobs", "1")
    (copy.root / "later").rename(last)
    copy.build("--jobs", "1")
    assert contents(copy.site) == contents(demo.site)


@pytest.mark.parametrize(
    "change",
    [
        '[privacy]\ntranscripts = "excerpts"',
        '[privacy]\nhide = ["herons"]',
        '[[themes]]\nid = "parks"\nname = "The outdoors"',
        "templates/transcript.html",
    ],
)
def test_rebuild_after_a_change_gives_the_bytes_of_a_cold_build(town, change):
    settle(town).build()
    before = contents(town.site)
    if change.startswith("["):
        town.settings(change)
    else:
        (town.root / "templates").mkdir()
        (town.root / change).write_text("<p>{{ exchanges|length }} exchanges</p>")
    town.build()
    town.build("-o", "cold", "--cache", "empty")
    assert before != contents(town.site) == contents(town.root / "cold")


def test_cluster_gives_the_same_bytes_though_a_worker_is_killed(demo, copy):
    from distributed import Client, LocalCluster

    cluster = LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    )
    with cluster, Client(cluster) as client:
        with (copy.root / "heardhere.toml").open("a") as settings:
            settings.write(f'\n[build]\ncluster = "{cluster.scheduler_address}"\n')
        pids = client.run(os.getpid)
        build, killed = start(copy, "build"), False
        while build.poll() is None and not killed:
            busy = [worker for worker, tasks in client.processing().items() if tasks]
            if killed := bool(busy) and len(list(copy.root.glob(".heardhere-cache/*/*"))) > 90:
                os.kill(pids[busy[0]], signal.SIGKILL)
            time.sleep(0.01)
        log = build.communicate()[1]
    assert killed
    assert build.returncode == 0, log
    fits = ".heardhere-cache/fits.results"  # a small difference here need not change a page
    assert contents(copy.root / fits) == contents(demo.root / fits) != {}
    assert contents(copy.site) == contents(demo.site)


def test_unchanged_build_touches_nothing_and_a_damaged_site_is_mended(town):
    settle(town).build()
    home, whole = town.site / "index.html", contents(town.site)
    written = home.stat().st_mtime_ns
    for path in town.corpus.rglob("*"):
        os.utime(path)  # as in a fresh checkout
    assert "Built 3 interviews" in town.build().stderr
    assert home.stat().st_mtime_ns == written
    home.unlink()
    town.build()
    assert contents(town.site) == whole


def test_damaged_cache_and_two_builds_at_once_give_the_same_site(town):
    settle(town).build()
    whole = contents(town.site)
    for n, entry in enumerate(town.root.glob(".heardhere-cache/*/[0-9a-f]*")):
        data = entry.read_bytes()
        entry.write_bytes([b"", data[:-5], data[:9] + b"xx" + data[11:]][n % 3])
    builds = [start(town, "build", *output) for output in ([], [], ["-o", "other"])]
    assert [(build.communicate(), build.returncode)[1] for build in builds] == [0, 0, 0]
    assert contents(town.site) == contents(town.root / "other") == whole


def test_cache_drops_what_is_no_longer_needed(town):
    def size():
        return len(list(town.root.glob(".heardhere-cache/*/[0-9a-f]*")))

    settle(town).build()
    before = size()
    town.interview("school/student.docx", *STUDENT, "The gym roof leaks whenever it snows.")
    town.build()
    assert size() == before


def test_build_killed_at_any_moment_leaves_a_whole_site(town):
    settle(town)
    wholes = []
    for title in ("One", "Two"):
        town.settings(f'[site]\ntitle = "{title}"')
        began = time.monotonic()
        town.build()
        wholes.append(contents(town.site))
    span, chance = time.monotonic() - began, random.Random(0)
    for n in range(20):
        town.settings(f'[site]\ntitle = "{("Two", "One")[contents(town.site) == wholes[1]]}"')
        build = start(town, "build")
        time.sleep(chance.uniform(0.2, 1) * span)
        kill(build, signal.SIGINT if n % 4 == 0 else signal.SIGKILL)
        assert contents(town.site) in wholes
    town.build()
    assert contents(town.site) in wholes
    assert not list(town.root.glob(".site*"))


def test_workers_end_with_a_killed_build(copy):
    import psutil

    build = start(copy, "build", "--jobs", "2")
    next(line for line in build.stderr if "Finding key phrases" in line)
    workers = psutil.Process(build.pid).children()
    build.kill()
    build.communicate(timeout=120)  # they share its output, which stays open while any lives
    assert len(workers) >= 2


def test_build_that_cannot_write_leaves_the_last_site(town):
    import resource

    settle(town).build()
    whole = contents(town.site)
    town.settings('[site]\ntitle = "Changed"')
    done = subprocess.run(
        town.command("build"),
        cwd=town.root,
        capture_output=True,
        text=True,
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},  # which the limit would cut short
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000)),
    )
    assert done.returncode == 2
    assert "Traceback" not in done.stderr
    assert contents(town.site) == whole
    town.build()
    assert "Changed" in town.published()


def test_serve_builds_again_when_a_file_changes(town):
    server = start(settle(town), "serve", "--port", "0")
    try:
        address = next(filter(None, (re.search(r"http://\S+", line) for line in server.stderr)))[0]
        assert b"3 interviews" in urlopen(address).read()
        (town.corpus / "farmer.txt").unlink()
        next(line for line in server.stderr if "Reload" in line)
        assert b"2 interviews" in urlopen(address).read()
        (town.root / "templates").mkdir()
        (town.root / "templates/about.md").write_text("Our own page.")
        while b"Our own page." not in urlopen(address + "about/").read():
            assert "Traceback" not in server.stderr.readline()
    finally:
        kill(server)


def test_commands_without_a_folder_use_those_of_the_last_build(town):
    settle(town).corpus.rename(town.root / "My interviews")
    town.build("My interviews", "-o", "out")
    assert "herons" in town.run("search", "park").stdout


@pytest.mark.parametrize("arguments", [["--help"], ["search", "park"]])
def test_quick_commands_load_no_model(demo, arguments):
    command = [sys.executable, "-X", "importtime", "-m", "heardhere", *arguments]
    done = subprocess.run(command, cwd=demo.root, capture_output=True, text=True, check=True)
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"spacy", "onnxruntime", "sklearn", "scipy"}
