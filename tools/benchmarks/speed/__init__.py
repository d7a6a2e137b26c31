"""How fast the games and their bots run, beside OpenSpiel: python -m tools.benchmarks.speed

It needs `pip install open_spiel`, which Facedown itself does not.
"""
