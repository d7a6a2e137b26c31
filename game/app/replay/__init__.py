"""Steps through a finished game, and reviews it."""
