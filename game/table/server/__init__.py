"""Runs a table: its seats, its game and its save."""
