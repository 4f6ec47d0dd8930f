"""From a web page to its reviews, its pros and cons, and its remaining text."""
