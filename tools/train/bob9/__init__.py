"""Trains BoB9's networks by self-play, and exploiters that try to beat its bots."""
