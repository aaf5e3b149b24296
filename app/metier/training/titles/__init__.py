"""Trains the title model; models/titles/README.md describes the recipe."""
