"""Shows a game at a live table."""
