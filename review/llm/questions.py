"""One request to a model: terms with their examples go out, and checked labels come back."""

import json
import re
from collections.abc import Iterable, Sequence
from zlib import crc32

from lexmine.configs.llm import load_prompt
from lexmine.core.errors import SourceError
from lexmine.core.tokens import fold
from lexmine.db.connection import Database
from lexmine.db.examples import examples
from lexmine.review.llm.chat import Chat

EXAMPLES = 3
TAIL = 20_000
"""The labels are sought in so many characters at the end of a reply."""

_FLAT_OBJECT = re.compile(r'\{(?:[^{}"]|"(?:[^"\\]|\\.)*+")*+\}')


def ask(db: Database, chat: Chat, lang: str, terms: Iterable[str]) -> dict[str, str]:
    """The label of each term that got one. The order of the terms gives no hint of their labels."""
    asked, prompt = sorted(terms, key=lambda term: crc32(term.encode())), load_prompt()
    uses = {
        term: [each.before + each.match + each.after for each in examples(db, term)[:EXAMPLES]]
        for term in asked
    }
    schema = {
        "type": "object",
        "properties": {term: {"type": "string", "enum": [*prompt.labels]} for term in asked},
        "required": asked,
        "additionalProperties": False,
    }
    reply = chat.reply(prompt.text(lang), json.dumps(uses, ensure_ascii=False), schema)
    if labels := labels_in(reply, asked):
        return labels
    raise SourceError("The language model's reply holds no label for any term that was asked.")


def labels_in(reply: str, asked: Sequence[str]) -> dict[str, str]:
    """Read the reply's last JSON object, as reasoning or a code fence may stand around it.

    Any other term than those asked, and any other label than the prompt's, is passed over.
    """
    try:
        said = json.loads(_FLAT_OBJECT.findall(reply[-TAIL:])[-1])
    except (IndexError, ValueError, RecursionError):
        return {}
    labels = {fold(term): fold(label) for term, label in said.items() if isinstance(label, str)}
    return {t: labels[fold(t)] for t in asked if labels.get(fold(t)) in load_prompt().labels}
