"""Tells people from places and ordinary words."""
