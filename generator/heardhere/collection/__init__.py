"""Takes every analysis; gives summaries, keywords, counts, briefs and topics."""
