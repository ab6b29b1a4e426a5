"""Takes passages; gives the lunr index in small files, and answers searches from it."""
