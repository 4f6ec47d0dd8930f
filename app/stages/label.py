"""Letting a language model label the terms on which an answer gains most."""

from contextlib import suppress
from typing import Any

from lexmine.configs.job import Job
from lexmine.configs.toml import merged, typed
from lexmine.core.errors import ConfigError, EmptyError, SourceError
from lexmine.core.progress import log
from lexmine.db import model_labels
from lexmine.db.connection import transaction
from lexmine.db.runs import Run
from lexmine.stages.score import score
from lexmine.workspace import Workspace


def label(ws: Workspace, **settings: Any) -> Run:
    from lexmine.crawler import http
    from lexmine.review.llm.chat import Chat
    from lexmine.review.llm.labelling import Labeller

    job = typed(merged(ws.settings, {"llm": settings}), Job, "The job")
    if not (job.llm.model and job.llm.url):
        raise ConfigError(
            "Name a language model and its server with --model and --url, or in the job's [llm] "
            "table. Ollama's URL is http://localhost:11434/v1."
        )
    with http.client(job.contact) as client:
        chat = Chat(client, job.llm)
        with ws.recorded("label") as run:
            ws.remember(llm=settings)
            score(ws)
            try:
                with ws.running("label"):
                    Labeller(ws.db, chat, job.llm, job.lang).label(run)
            except SourceError as error:
                if not run.counts["model labels"]:
                    raise
                log.error("%s", error)
                run.errors.append(str(error))
            score(ws)
    return run


def remove_labels(ws: Workspace, model: str | None = None) -> Run:
    with ws.recorded("label") as run:
        named = ws.job.llm.model
        known = sorted({*model_labels.models(ws.db), named} - {""})
        if model is not None and model not in known:
            others = ", ".join(known) or "none"
            raise ConfigError(f"The project knows no model '{model}'. It knows: {others}.")
        with transaction(ws.db):
            for name in known if model is None else [model]:
                run.counts["removed labels"] += model_labels.remove(ws.db, name)
            if named and model in (None, named):  # or the next run would ask it again
                ws.remember(llm={"model": ""})
        with suppress(EmptyError):
            score(ws)
    return run
