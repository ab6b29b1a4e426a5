"""Between scikit-learn's fitted models and the plain arrays that ship."""

from typing import Any

import numpy as np
from scipy import sparse

from heardhere.analysis.meaning.linear import Features, Linear


def matrix(features: Features) -> sparse.csr_matrix:
    return sparse.hstack([sparse.csr_matrix(block) for block in features], "csr", np.float32)


def as_linear(model: Any) -> Linear:
    """A model of two classes gets a column for each, as the others have."""
    weights, bias = model.coef_.T, model.intercept_
    if len(bias) == 1:
        weights, bias = np.hstack([0 * weights, weights]), np.append(0, bias)
    return Linear(weights.astype(np.float32), bias.astype(np.float32))
