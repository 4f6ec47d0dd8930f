"""Language packs and example jobs as data, and their typed loaders."""
