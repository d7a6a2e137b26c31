"""The LAN as a medium: TCP for links, and multicast DNS for finding tables."""
