"""Holds the programs that run inside each laptop."""
