"""Fixtures that every test can ask for. Helpers that are not fixtures are in support.py."""

import shutil
from contextlib import ExitStack

import pytest
from filelock import FileLock
from hypothesis import settings
from playwright.sync_api import sync_playwright

from support import REPOSITORY, Town, installed_chromium, served

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture
def town(tmp_path):
    """An empty project."""
    return Town(tmp_path / "town")


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory, worker_id):
    """One folder for the whole run, whichever process asks."""
    base = tmp_path_factory.getbasetemp()
    return base if worker_id == "master" else base.parent


@pytest.fixture(scope="session")
def demo(shared_folder):
    """The demo town, built once through the command line. Read it; change nothing in it."""
    with FileLock(shared_folder / "demo.lock"):
        town = Town(shared_folder / "demo")
        if not (town.site / "index.html").exists():
            shutil.copytree(REPOSITORY / "corpus", town.corpus, dirs_exist_ok=True)
            shutil.copy(REPOSITORY / "heardhere.toml", town.root)
            town.build()
    return town


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=installed_chromium())


@pytest.fixture
def page(browser):
    """A fresh browser tab. An uncaught error in the page fails the test."""
    errors = []
    with browser.new_context() as context:
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        yield page
    assert not errors


@pytest.fixture
def serve():
    """serve(folder) gives the address, under a sub-path, at which the folder is served."""
    with ExitStack() as stack:
        yield lambda folder: stack.enter_context(served(folder))
