"""Turns a link into an encrypted channel."""
