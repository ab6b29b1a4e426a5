"""An interview's candidate phrases and sentence features, from spaCy and pytextrank."""
