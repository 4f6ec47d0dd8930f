"""Lexicon files in and out, and matching a lexicon against text."""
