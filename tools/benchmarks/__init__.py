"""Measurements of speed, balance and the strength of bots."""
