"""Adds results to the rows of a table."""
