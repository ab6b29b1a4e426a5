import tomllib

import pytest
import tomlkit
from hypothesis import example, given
from hypothesis import strategies as st

from heardhere.errors import HeardHereError
from heardhere.project.load import load_project
from heardhere.project.settings import Settings
from heardhere.project.settings_file import setting_names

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


def read(folder, text):
    (folder / "heardhere.toml").write_text(text, encoding="utf-8")
    return load_project(folder).settings


@pytest.mark.parametrize(
    ("section", "typed", "meant"),
    [
        ("site", "title = “Our town’s voices”", 'title = "Our town’s voices"'),
        ("site", 'title = "Our town”  # new', 'title = "Our town"'),
        ("site", 'colour = "Dark green"', 'colour = "#006400"'),
        ("corpus", 'date_order = "Day first"', 'date_order = "day-first"'),
        ("privacy", "hide = [“Big Lou” “Tuck”]", 'hide = ["Big Lou", "Tuck"]'),
        ("privacy", "reviewed = True", "reviewed = true"),
        ("privacy", "hide = [“Big Lou”, ‘O’Neil’]", 'hide = ["Big Lou", "O’Neil"]'),
        ("privacy", 'hide = ["Big Lou”, “Tuck"]', 'hide = ["Big Lou", "Tuck"]'),
        ("privacy", "hide = [\n“Big Lou”,\n“Tuck”\n]", 'hide = ["Big Lou", "Tuck"]'),
        ("search", 'synonyms = ["rec", "gym"]', 'synonyms = [["rec", "gym"]]'),
        ("search", 'synonyms = ["a, b", "c, d"]', 'synonyms = [["a", "b"], ["c", "d"]]'),
    ],
)
def test_a_slip_with_one_meaning_reads_as_it_was_meant(tmp_path, section, typed, meant):
    assert read(tmp_path, f"[{section}]\n{typed}") == read(tmp_path, f"[{section}]\n{meant}")


def test_valid_settings_are_taken_as_they_stand(tmp_path):
    settings = read(tmp_path, '[site]\ntitle = "We said, “yes”, twice"\n[themes]\nname = "River"')
    assert settings.site.title == "We said, “yes”, twice"
    assert [theme.id for theme in settings.themes] == ["river"]


MARKS = st.text("ab =[],#\"'“”‘’\\", max_size=16)


@given(title=MARKS)
@example(title="= True, “so”")
def test_any_title_that_is_valid_toml_is_read_exactly(tmp_path_factory, title):
    text = tomlkit.dumps({"site": {"title": title}})
    assert read(tmp_path_factory.mktemp("settings"), text).site.title == title


@given(lines=st.lists(MARKS, max_size=3))
def test_anything_typed_is_read_or_explained(tmp_path_factory, lines):
    try:
        settings = read(
            tmp_path_factory.mktemp("settings"), "[privacy]\nhide = " + "\n".join(lines)
        )
    except HeardHereError as error:
        assert str(error).startswith("heardhere.toml")
    else:
        assert all(isinstance(entry, str) for entry in settings.privacy.hide)


def test_names_typed_within_one_pair_of_quotation_marks_are_each_hidden(tmp_path):
    settings = read(tmp_path, '[privacy]\nhide = ["Big Lou, Tuck", "the tall, red nurse"]')
    assert set(settings.privacy.hide) == {"Big Lou, Tuck", "Big Lou", "Tuck", "the tall, red nurse"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[privacy]\nhide = ["Big Lou" "Tuck"]', "line 2. Write a list"),
        ("[privacy]\nhide = [Big Lou]", "line 2. Write a list"),
        ('[privacy]\nhide = ["Big Lou"', "its end. Write a list"),
        ('[site]\ntitle = "a"\ntitle = "b"', "line 3. That heading or setting stands twice"),
        ('[site]\ntitle = "The "best" town"', "use single ones"),
        ('[site\ntitle = "a"', "line 1. Write a heading"),
        ('[site]\nlogo = "C:\\Users\\me.png"', "forward slashes"),
        ('[site]\ncolour = "grene"', 'a name such as "navy"'),
        ('[privacy]\nreviewed = "soon"', "It should be true or false."),
        ('[summary]\nhide = ["x"]', "in the wrong place. Did you mean hide under [privacy]?"),
    ],
)
def test_any_other_slip_gets_its_own_fix(tmp_path, text, message):
    with pytest.raises(HeardHereError) as raised:
        read(tmp_path, text)
    assert message in str(raised.value)


@pytest.mark.parametrize("name", ["heardhere.toml.txt", "heardhere (1).toml"])
def test_settings_saved_under_another_name_are_not_passed_over(tmp_path, name):
    (tmp_path / name).write_text('[privacy]\nhide = ["Tuck"]')
    with pytest.raises(HeardHereError, match="Rename it to heardhere"):
        load_project(tmp_path)


def test_command_typed_among_the_transcripts_uses_the_projects_settings(town, monkeypatch):
    town.settings('[privacy]\nhide = ["Tuck"]')
    monkeypatch.chdir(town.add("school/a.txt", "Hello").parent)
    project = load_project()
    assert (project.corpus, project.settings.privacy.hide) == (town.corpus, ("Tuck",))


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
