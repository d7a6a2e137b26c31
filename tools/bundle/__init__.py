"""Holds what `tools/standalone.py` builds the app from, and how it tests the result."""
