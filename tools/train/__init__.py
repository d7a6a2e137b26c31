"""The scripts that train the bots, and measure what they learn."""
