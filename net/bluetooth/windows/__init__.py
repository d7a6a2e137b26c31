"""Uses Bluetooth on Windows with no pairing: Winsock finds, and aio-rfcomm links."""
