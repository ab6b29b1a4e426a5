"""Gives each word of the vocabulary a feeling from -1 to 1, from two sources.

    pip install vaderSentiment torch transformers
    python training/lexicons.py

VADER's lexicon was rated by people. A DistilBERT fine-tuned on SST-2 judges every word by itself,
and so covers the ones that VADER lacks ("overpriced", "pothole").
"""

import numpy as np

from heardhere.resources import WEIGHTS
from heardhere.vectors.embeddings import Vectors
from heardhere.vectors.wordpieces import vocabulary

JUDGE = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
SUREST = 9  # the judge's log odds for "wonderful"
BATCH = 256


def judged(words: list[str]) -> Vectors:
    """The judge's log odds that each word is positive."""
    import torch
    from transformers import AutoModelForSequenceClassification, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(JUDGE)
    model = AutoModelForSequenceClassification.from_pretrained(JUDGE).eval().bfloat16()
    odds = np.zeros(len(words), np.float32)
    rows = [row for row, word in enumerate(words) if word.isascii() and word.isalpha()]
    with torch.inference_mode():
        for start in range(0, len(rows), BATCH):
            batch = rows[start : start + BATCH]
            given = tokenizer([words[row] for row in batch], padding=True, return_tensors="pt")
            logits = model(**given).logits.float()
            odds[batch] = (logits[:, 1] - logits[:, 0]).numpy()
    return odds


def main() -> None:
    from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

    words, rated = list(vocabulary()), SentimentIntensityAnalyzer().lexicon
    # The judge knows no neutral, so only its surest verdicts count for much.
    valence = np.array([[rated.get(word, 0) / 4 for word in words], (judged(words) / SUREST) ** 5])
    levels = np.round(valence.clip(-1, 1) * 127).astype(np.int8)
    np.savez_compressed(WEIGHTS / "lexicons.npz", valence=levels)


if __name__ == "__main__":
    main()
