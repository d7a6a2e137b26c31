"""Runs simulations, in which bots play many games and a report says how they did."""
