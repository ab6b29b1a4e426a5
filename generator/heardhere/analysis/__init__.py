"""Takes one redacted transcript; gives its phrases, sentences, sentiment, themes and stances."""
