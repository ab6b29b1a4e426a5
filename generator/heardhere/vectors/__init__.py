"""Word and sentence vectors, which several stages use."""
