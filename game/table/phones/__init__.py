"""Seats phones at a table. Each has a process of its own here, which is an ordinary guest."""
