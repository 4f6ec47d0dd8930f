"""Scoring: evidence for each candidate, then subjectivity, polarity and weight."""
