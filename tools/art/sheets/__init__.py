"""One module for each sprite sheet, found by its name.

A module has `sprites()`, and may have `backgrounds()`. Each yields (name, picture) pairs.
"""
