"""The multilingual encoder: fetching it, converting it and running it."""
