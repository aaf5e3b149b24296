"""Trains the ad classifier, and repeats the published experiments."""
