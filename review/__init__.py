"""The review site: a Datasette plugin and its pages."""
