"""Crawling live sites."""
