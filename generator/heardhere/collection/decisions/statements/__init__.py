"""Value statements: the files that people write, and what may be published of them."""
