"""Holds what the result panel is made of: its layout, its drawing and the celebration."""
