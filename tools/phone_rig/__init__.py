"""Plays by touch in Debian's Chromium, from another network namespace than the host's."""
