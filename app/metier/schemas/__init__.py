"""What Metier can be asked and what it answers, one file for each subject, and the limits."""
