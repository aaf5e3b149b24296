"""Loads models and catalogs once, and runs every job on them."""
