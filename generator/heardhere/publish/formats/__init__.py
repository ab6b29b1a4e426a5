"""Writes text as Markdown, Word or CSV, so that it stays text."""
