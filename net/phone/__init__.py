"""Serves the phones' page, and carries encrypted messages to and from it."""
