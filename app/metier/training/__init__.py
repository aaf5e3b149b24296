"""Offline work that makes the weights. Serving never imports it."""
