"""The role of each token in the rule of `core.negation`, from a pack's word lists."""

from collections.abc import Iterable, Mapping

from lexmine.core.classes import Class
from lexmine.core.sentences import mark
from lexmine.core.tokens import Forms
from lexmine.core.trie import Found

_OF_CLASS = {Class.AUXILIARY: "a", Class.CONJUNCTION: "c", Class.NUMBER: "w"}
_LEADS_OR_TRAILS = {"nN": "M", "bB": "V"}


class Roles:
    """A form's role out of context, and the phrases whose role overrides that of their words."""

    def __init__(self, listed: Iterable[tuple[Forms, str]], classes: Mapping[str, Class]) -> None:
        """What is listed twice gets the later role, or one that both leads and trails."""
        roles: dict[Forms, str] = {}
        for forms, role in listed:
            known = roles.get(forms, "")
            if _LEADS_OR_TRAILS.get(role.lower() + role) != known:
                roles[forms] = _LEADS_OR_TRAILS.get(known + role, role)
        leading = {forms[0] for forms, role in roles.items() if role in "nM" and len(forms) == 1}
        for forms, role in list(roles.items()):
            if role == "N" and not leading.isdisjoint(forms):  # "gar nicht" leads as "nicht" does
                roles[forms] = "M"
            elif role == "h":  # German puts a comma before it
                roles[",", *forms] = role
        self.words = {form: _OF_CLASS.get(each, "f") for form, each in classes.items()}
        self.words |= {forms[0]: role for forms, role in roles.items() if len(forms) == 1}
        self.phrases = [forms for forms in roles if len(forms) > 1]
        self._of_phrase = [roles[forms].ljust(len(forms), "+") for forms in self.phrases]

    def of(self, surface: str, form: str) -> str:
        return self.words.get(form) or mark(surface, form)

    def in_context(self, roles: str, phrases: Found) -> str:
        """The tokens' own roles, overwritten where `phrases`, by number, were found."""
        pieces, done = list[str](), 0
        for number, start, end in phrases:
            pieces += roles[done:start], self._of_phrase[number]
            done = end
        return "".join(pieces) + roles[done:]
