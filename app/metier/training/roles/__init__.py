"""Fits the network that chooses among a user's roles; models/titles/README.md has the recipe."""
