"""Holds the window's scenes around a game: home, lobby, join, replays, profile and settings."""
