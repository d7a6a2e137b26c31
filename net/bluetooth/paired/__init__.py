"""Uses Bluetooth on Windows and macOS, between paired computers."""
