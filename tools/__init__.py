"""Scripts for working on Facedown: set-up, checks, art, benchmarks."""
