"""Takes a built site; locks it, and sends it to a folder, a zip file or a git remote."""
