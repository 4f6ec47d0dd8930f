"""A language model as the first reviewer."""
