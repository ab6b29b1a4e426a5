import pytest

from speech import settle
from support import all_text


def test_bad_files_are_named_and_the_rest_still_build(town):
    settle(town)
    (town.corpus / "broken.docx").write_bytes((town.corpus / "baker.docx").read_bytes()[:3000])
    town.add("blank.docx", "", "")
    done = town.build()
    assert len(town.interviews()) == 3
    assert '"broken.docx" was left out' in done.stderr
    assert '"blank.docx" was left out' in done.stderr
    assert "Built 3 interviews" in done.stderr
    assert "2 files left out" in done.stderr
    assert str(town.site / "index.html") in done.stderr
    assert town.run("build", "--strict").returncode == 1


def test_empty_corpus_gets_one_message_and_no_site(town):
    done = town.run("build")
    assert done.returncode == 2
    assert str(town.corpus) in done.stderr
    assert [path.name for path in town.root.iterdir()] == ["corpus"]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ('[privacy]\nnmaes = "keep"', "Did you mean names under [privacy]?"),
        ('[privcy]\nnames = "keep"', "Did you mean [privacy]?"),
        ('access = "public"', "Did you mean access under [publish]?"),
        ('[site]\ncolor = "red"', "Did you mean colour under [site]?"),
        ('[privacy]\nnames = "maybe"', 'It should be "hide" or "keep"'),
        ('[summary]\nwords = "lots"', "[summary] words cannot be 'lots'"),
        ("[site]\ntitle = Our town", "line 2"),
        ('[site]\nlogo = "seal.png"', 'The logo "seal.png"'),
        ('[build]\nspacy_model = "no_such_model"', '"no_such_model" could not be loaded'),
        ('[[themes]]\nname = "A b"\n[[themes]]\nname = "a B"', "two themes"),
    ],
)
def test_mistyped_setting_is_explained(town, settings, message):
    settle(town).settings(settings)
    done = town.run("build")
    assert done.returncode == 2
    assert message in done.stderr
    assert not town.site.exists()


@pytest.mark.parametrize("output", ["photos", "corpus", "corpus/site", "."])
def test_output_never_replaces_what_is_not_ours(town, output):
    settle(town)
    (town.root / "photos").mkdir()
    (town.root / "photos/index.html").write_text("Our picnic")
    before = all_text(town.root)
    done = town.run("build", "-o", output)
    assert done.returncode == 2
    assert "folder" in done.stderr
    assert all_text(town.root) == before


def test_mistyped_settings_file_is_not_taken_for_no_settings(town):
    settle(town).settings('[privacy]\nhide = ["herons"]')
    done = town.run("build", "--config", "heardhere.tml")
    assert (done.returncode, "heardhere.toml" in done.stderr) == (2, True)


def test_project_among_its_transcripts_does_not_read_its_own_files(town):
    settle(town)
    town.root = town.corpus
    town.build(".")
    assert town.run("withdraw", "farmer.txt").returncode == 0
    done = town.build(".", "-o", "../out")
    assert "Built 2 interviews" in done.stderr
    assert "1 file left out" in done.stderr
