"""Takes the collection; writes the site, scans it for leaks, swaps it in and sends it."""
