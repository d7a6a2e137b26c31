"""Defines what every game is made of: rules, views, options, chance and players."""
