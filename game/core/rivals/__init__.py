"""Defines the rivals: who they are, and how a level and a few leanings make their play."""
