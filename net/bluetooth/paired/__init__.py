"""Uses Bluetooth through aio-rfcomm: all of it on macOS, and the links on Windows."""
