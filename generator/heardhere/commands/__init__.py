"""One module for each command. Only these print, and each imports its stages when it runs."""
