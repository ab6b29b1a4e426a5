"""The vectors that the classifiers, search and topics share."""

import shutil

import numpy as np
import pytest
from huggingface_hub import hf_hub_download

from heardhere.errors import HeardHereError
from heardhere.vectors.embeddings import MODEL_FILE, REPOSITORY, REVISION, embed, quick_embed
from heardhere.vectors.wordpieces import pieces, tokens

ANSWER = "Interviewer: What do you love?", "Respondent: I love the parks and all the trails here."


@pytest.mark.parametrize("vectors_of", [embed, quick_embed])
def test_like_texts_lie_close_and_no_text_depends_on_another(vectors_of):
    kids, children, taxes, _ = vectors_of(["kids", "children", "taxes", "word " * 600])
    assert kids @ children > kids @ taxes + 0.3
    assert np.linalg.norm(kids) == pytest.approx(1)
    assert np.array_equal(vectors_of(["kids"])[0], kids)
    assert len(vectors_of([])) == 0


def test_text_is_cut_as_minilm_expects():
    rows = [row for token in tokens("Héllo, WORLD’s embeddings 🙂") for row in pieces(token)]
    assert rows == [7592, 1010, 2088, 1005, 1055, 7861, 8270, 4667, 2015, 100]


def test_a_folder_stands_in_for_the_download(town):
    (town.root / "model").mkdir()
    shutil.copy(hf_hub_download(REPOSITORY, MODEL_FILE, revision=REVISION), town.root / "model")
    town.add("one.txt", *ANSWER)
    offline = {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(town.root / "empty")}
    refused = town.run("build", env=offline)
    assert refused.returncode != 0
    assert "embeddings_folder" in refused.stderr
    town.settings('[build]\nembeddings_folder = "model"\n')
    assert town.run("build", env=offline).returncode == 0
    assert town.interviews()[0]["passages"][0]["themes"] == ["parks"]


def test_a_missing_or_damaged_model_file_is_named(tmp_path):
    with pytest.raises(HeardHereError, match=r"does not hold model_quantized\.onnx"):
        embed(["park"], tmp_path)
    (tmp_path / "model_quantized.onnx").write_text("half a download")
    with pytest.raises(HeardHereError, match="is damaged"):
        embed(["park"], tmp_path)
