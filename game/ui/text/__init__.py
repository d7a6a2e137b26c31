"""Lays text out and draws it."""
