"""Tells from a device's class, which it gives to any scan, whether it could have a table."""

# The major classes. The others are phones, headphones, cars, mice, printers, watches and toys.
MISCELLANEOUS, COMPUTER, UNCATEGORISED = 0, 1, 31


def is_computer(device_class: int) -> bool:
    return _major(device_class) == COMPUTER


def could_be_computer(device_class: int) -> bool:
    return _major(device_class) in (COMPUTER, MISCELLANEOUS, UNCATEGORISED)


def _major(device_class: int) -> int:
    return device_class >> 8 & 0x1F
