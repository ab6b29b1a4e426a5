"""One reader for each format other than Word and spreadsheets."""
