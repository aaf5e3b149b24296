"""Matches job titles, and codes them to occupations."""
