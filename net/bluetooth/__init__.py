"""Finds tables and links to them over classic Bluetooth, with RFCOMM."""
