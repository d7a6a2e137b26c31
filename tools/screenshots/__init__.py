"""Renders every screen and dialog, and the README's pictures.

python -m tools.screenshots FOLDER [--only WORD]    every screen, also at its most crowded
python -m tools.screenshots --readme                the pictures in docs/pictures
"""
