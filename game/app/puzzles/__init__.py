"""Shows the daily puzzles: their button on Home, their page, and the table where one is played."""
