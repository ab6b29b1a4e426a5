"""Runs each interview's work in parallel, and remembers the results."""
