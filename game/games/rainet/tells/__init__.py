"""Works out what the conduct of a card gives away."""
