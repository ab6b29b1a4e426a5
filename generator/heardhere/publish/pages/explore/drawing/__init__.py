"""SVG pictures. Each is hidden from screen readers, which get the table beside it."""
