"""How negation acts. Weights are fitted by the same rule by which texts are then scored."""

REACH = 3
"""How many words of its clause a negator reaches over."""
NEGATED = -0.5
"""What a negated term counts for: "not good" is milder than "bad", and "not bad" than "good"."""
