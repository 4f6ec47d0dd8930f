"""Attitudes and emotions, and the categories and scales that a job grows from examples."""
