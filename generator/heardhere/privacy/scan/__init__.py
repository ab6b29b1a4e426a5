"""The last guard: nothing private may be in a finished site."""
