"""Takes paragraphs; gives turns with roles, a date and a status."""
