"""Defines what a table and its clients say to each other."""
