"""Measures quality, through the same engine as the server."""
