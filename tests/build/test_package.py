"""The package as a user gets it."""

import os
import shutil
import subprocess
import sys
import tarfile
import zipfile

from speech import settle
from support import REPOSITORY, Town


def test_wheel_built_from_the_sdist_works_alone_and_holds_no_transcript(tmp_path):
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path]
    subprocess.run([*build, "--sdist", REPOSITORY], check=True, capture_output=True)
    with tarfile.open(next(tmp_path.glob("*.tar.gz"))) as sdist:
        names = sdist.getnames()
        sdist.extractall(tmp_path / "source", filter="data")
    (source,) = (tmp_path / "source").iterdir()
    for fetched in ("generator/heardhere/vendor/en_core_web_sm", "build/node"):  # saves a download
        shutil.copytree(REPOSITORY / fetched, source / fetched, symlinks=True)
    settle(Town(source))
    subprocess.run([*build, "--wheel", source], check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        names += wheel.namelist()
        wheel.extractall(tmp_path / "installed")
    assert not [name for name in names if "corpus/" in name or name.endswith(".docx")]
    assert "heardhere/vendor/lunr.LICENSE" in names

    town = settle(Town(tmp_path / "town"))
    alone = {"PYTHONPATH": str(tmp_path / "installed")}
    where = [sys.executable, "-c", "from heardhere.resources import *; print(TEMPLATES)"]
    assert b"installed" in subprocess.check_output(where, env=os.environ | alone)
    assert town.run("build", env=alone | {"PATH": ""}).returncode == 0  # no git and no Node.js
    assert len(town.interviews()) == 3
