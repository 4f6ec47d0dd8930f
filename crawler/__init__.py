"""Collecting: sites, search services, archives and files."""
