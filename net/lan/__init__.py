"""Connects computers on a LAN, with TCP for links and multicast DNS for finding tables."""
