"""Makes the files of the index."""
