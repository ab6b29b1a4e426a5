"""The search stage: passages into a lunr index in small files, and searches of that index.

The browser's side is in templates/scripts/search. Both sides read rules.json, and the modules
words, query, coding, match, ranking and spelling each have a twin there.
"""
