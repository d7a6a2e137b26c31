"""Holds the parts that several of the app's scenes show."""
