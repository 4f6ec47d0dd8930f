"""From a web page to its reviews, its pros and cons, and its remaining text."""

VERSION = 5
"""Raised whenever stored pages should be read again."""
