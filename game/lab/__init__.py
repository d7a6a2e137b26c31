"""Simulations: bots play many games, and a report says how they did."""
