"""Trains the tagger that finds the core of a title."""
