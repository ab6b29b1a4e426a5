"""Where the files that ship with the package are."""

from pathlib import Path

PACKAGE = Path(__file__).parent
WEIGHTS = PACKAGE / "weights"  # the word vectors, and the classifiers that use them
VENDOR = PACKAGE / "vendor"  # filled by hatch_build.py
SPACY_MODEL = VENDOR / "en_core_web_sm"
# A wheel holds the templates inside the package; a checkout keeps them at its top.
TEMPLATES = next(
    folder
    for folder in (PACKAGE / "templates", PACKAGE.parents[1] / "templates")
    if folder.is_dir()
)
