"""The fitted models. Each has `fit`, `predict` with named outputs, `save` and `load`."""
