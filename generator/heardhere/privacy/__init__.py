"""Takes transcripts; gives redacted transcripts, which are all that later stages may see."""
