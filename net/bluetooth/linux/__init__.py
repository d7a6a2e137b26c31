"""Uses Bluetooth on Linux, through BlueZ."""
