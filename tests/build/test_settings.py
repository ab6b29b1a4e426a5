import tomllib

import pytest

from heardhere.project.load import load_project, setting_names
from heardhere.project.settings import Settings

TYPED = '[Site]\nTitle = "Café town’s voices"\ncolour =\u00a0"Navy"\n'
TYPED += '[privacy]\nnames = "Keep"\nhide = "Al, Bo"\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_settings_read_the_same_however_they_were_saved(tmp_path, encoding, newline):
    path = tmp_path / "heardhere.toml"
    path.write_bytes(TYPED.replace("\n", newline).encode(encoding))
    settings = load_project(path).settings
    assert (settings.site.title, settings.site.colour) == ("Café town’s voices", "#000080")
    assert (settings.privacy.names, settings.privacy.hide) == ("keep", ("Al", "Bo"))


def test_init_writes_every_setting_at_its_default_with_a_fresh_key(town):
    assert town.run("init", "a").returncode == town.run("init", "b").returncode == 0
    text = (town.root / "a/heardhere.toml").read_text(encoding="utf-8")
    first, second = (load_project(town.root / name).settings for name in "ab")
    assert len(first.privacy.key) == 32
    assert first.privacy.key != second.privacy.key
    assert first == Settings.model_validate({"privacy": {"key": first.privacy.key}})
    assert all(f"{name} = " in text for _, name in setting_names() if name != "id")
    assert "transcripts" not in tomllib.loads(text)["privacy"]  # a public site must choose


def test_init_changes_nothing_that_is_there(town):
    town.settings("# mine")
    assert "Kept" in town.run("init").stderr
    assert (town.root / "heardhere.toml").read_text() == "# mine"
