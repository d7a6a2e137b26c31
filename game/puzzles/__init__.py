"""Holds the daily puzzles: which one a day has, an attempt at it, and the streak."""
