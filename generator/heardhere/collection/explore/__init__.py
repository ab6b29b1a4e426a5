"""Topics, places and related interviews: what nobody listed beforehand."""
