"""Themes, questions and candidate actions: what the town writes its plan from."""
