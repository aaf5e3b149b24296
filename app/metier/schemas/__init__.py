"""What Metier can be asked, and the limits on it."""
