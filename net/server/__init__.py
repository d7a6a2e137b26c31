"""Accepts connections for a table, and lets in those that prove a password."""
