"""Rules about text that several stages must agree on."""
