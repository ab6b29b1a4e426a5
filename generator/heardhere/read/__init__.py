"""Takes the files of the corpus; gives their paragraphs, with their formatting."""
