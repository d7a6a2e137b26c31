"""Shows Home, and the pages that it leads to outside a game."""
