"""Runs two emulated laptops with a radio between them, on which Facedown plays over Bluetooth."""
