"""The sources of every picture and sound, and the builder that turns them into `assets`."""
