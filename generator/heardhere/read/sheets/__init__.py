"""Spreadsheets: their cells, and the surveys that they hold."""
