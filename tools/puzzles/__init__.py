"""Mines the daily puzzles from bots' games, and proves them."""
