"""The commands, each a thin shell over the public API."""
