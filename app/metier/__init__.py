"""Metier."""
