"""Each interview's title, summary and keywords."""
