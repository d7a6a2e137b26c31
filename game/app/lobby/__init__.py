"""Sets a table up, or finds one to join."""
