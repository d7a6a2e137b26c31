"""Shows a player what gives their cards away."""
