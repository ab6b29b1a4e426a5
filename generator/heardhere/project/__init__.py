"""A town's project: its settings, and where its folders are."""
