"""A stand-in for a language model, which knows the made-up corpus and speaks the chat protocol."""

import json

import corpora

from lexmine.configs.labels import load_labels
from lexmine.configs.pack import load_pack

TEST = 4
"""The requests that the test on known terms takes, at eight terms each."""
POLARITY = {label.term: label.polarity for label in load_labels(load_pack("en"))}
POLARITY |= {corpora.PRAISE: 1, corpora.BLAME: -1}


def uses(call):
    """The terms of a request, with their examples."""
    return json.loads(call.messages[-1]["content"])


def completion(content):
    text = content if isinstance(content, str | None) else json.dumps(content)
    return {"choices": [{"index": 0, "message": {"role": "assistant", "content": text}}]}


def truth(term):
    polarity = POLARITY.get(term, 0)
    return "praise" if polarity > 0 else "blame" if polarity < 0 else "none"


def labels(call):
    return {term: truth(term) for term in uses(call)}


def expert(call):
    return completion(labels(call))
