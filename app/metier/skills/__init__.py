"""Predicts a job's skills, and the jobs that fit some skills."""
