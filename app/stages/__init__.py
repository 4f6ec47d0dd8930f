"""The pipeline's stages. Each is a function of a `Workspace`, and records itself as a run."""
