"""A client for the OpenAI chat protocol, which Ollama, llama.cpp and hosted services speak."""

import os
import re
from ipaddress import ip_address
from typing import Annotated, Any
from urllib.parse import urlsplit

import httpx
import msgspec

from lexmine.configs.llm import KEY, LLM
from lexmine.core.errors import ConfigError, SourceError
from lexmine.crawler.http import CallError, PacedClient
from lexmine.crawler.search.service import ServiceRefusedError

MAX_BYTES = 2_000_000
ADVICE = {
    0: "Check that the server runs. If it is slow, raise `timeout` in the job's [llm] table.",
    400: "Check the model's name. If its context is short, lower `batch` in the job's [llm] table.",
    404: "Check the model's name, and the URL, which usually ends in /v1.",
    429: "The plan's rate or quota is spent.",
    **dict.fromkeys((401, 403), f"Check the key in {KEY}."),
    **dict.fromkeys(range(300, 400), "Redirects are not followed: give the final address."),
}


class _Message(msgspec.Struct):
    content: str | None = None


class _Alternative(msgspec.Struct):
    message: _Message


class _Completion(msgspec.Struct):
    choices: Annotated[list[_Alternative], msgspec.Meta(min_length=1)]


class Chat:
    def __init__(self, client: httpx.Client, settings: LLM) -> None:
        self._settings = settings
        self._url = settings.url.rstrip("/").removesuffix("/chat/completions") + "/chat/completions"
        self._key = key_for(settings.url)
        self._client = PacedClient(client, settings.delay, MAX_BYTES)
        self._constrained = True

    def reply(self, instructions: str, message: str, schema: dict[str, Any]) -> str:
        """The model's text. It follows the JSON schema only where the server enforces that."""
        request = {
            "model": self._settings.model,
            "messages": [
                {"role": "system", "content": instructions},
                {"role": "user", "content": message},
            ],
        }
        shape = {"name": "labels", "strict": True, "schema": schema}
        options = {
            "temperature": 0,
            "response_format": {"type": "json_schema", "json_schema": shape},
        }
        try:
            status, body = 400, b""
            if self._constrained:
                status, body = self._post(request | options, good=(200, 400, 422))
            if status != 200:  # some services refuse a schema, and some models a temperature
                _, body = self._post(request, good=(200,))
                self._constrained = False
        except CallError as error:
            problem = str(error).replace(self._key, "...") if self._key else error
            text = f"{self._url} {problem}. {ADVICE.get(error.status, '')}".strip()
            final = error.final or not error.status
            raise (ServiceRefusedError if final else SourceError)(text) from None
        try:
            return msgspec.json.decode(body, type=_Completion).choices[0].message.content or ""
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            raise SourceError(f"{self._url} does not answer in the OpenAI chat protocol.") from None

    def _post(self, request: object, good: tuple[int, ...]) -> tuple[int, bytes]:
        headers = {"Authorization": f"Bearer {self._key}"} if self._key else {}
        timeout = httpx.Timeout(self._settings.timeout, connect=self._client.client.timeout.connect)
        return self._client.call(
            "POST", self._url, good, json=request, headers=headers, timeout=timeout
        )


def key_for(url: str) -> str:
    """The key in the environment, if there is one. It never crosses the internet unencrypted."""
    key, parts = os.environ.get(KEY, "").strip(), urlsplit(url)
    if not re.fullmatch(r"[!-~]*", key):  # httpx would quote a malformed one in its error
        raise ConfigError(f"Put the key, and nothing else, in the variable {KEY}.")
    if key and parts.scheme == "http" and not _is_local(parts.hostname or ""):
        raise ConfigError(f"{url} would get the key unencrypted. Use https, or unset {KEY}.")
    return key


def _is_local(host: str) -> bool:
    try:
        return not ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith((".local", ".localhost", ".internal"))
