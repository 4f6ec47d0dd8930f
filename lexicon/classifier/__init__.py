"""The text classifier: a linear model on hashed n-grams and the lexicon's features."""
