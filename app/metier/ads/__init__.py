"""Classifies German job ads, and takes a whole ad apart."""
