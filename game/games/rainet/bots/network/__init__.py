"""Runs the trained network on many games at once. The trainer shares these modules.

They load numpy, so a bot imports them when it first thinks, and the window never does.
"""
