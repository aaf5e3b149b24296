"""Trains the ad reader: its taggers, and the link from a phrase to a skill."""
