"""Runs Facedown on Windows CPython under Wine, alone and against Linux."""
