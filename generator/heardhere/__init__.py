"""Turns a folder of interview transcripts into a searchable static site."""

__version__ = "0.2.0"
