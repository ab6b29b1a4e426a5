"""Each passage's themes, stance and sentiment."""
