"""Catalogs: their types, sources, storage and indices."""
