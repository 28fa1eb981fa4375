"""Narratives to rulings, and rulings to words and judgments. The names in `__all__` are the public ones."""

from typing import TYPE_CHECKING

from lexhorn.adjudicator.exports import on_first_use

if TYPE_CHECKING:
    from lexhorn.agents.documents.files import load_document
    from lexhorn.agents.judge.drafting import draft_judgment
    from lexhorn.agents.judge.formats import rendered
    from lexhorn.agents.judge.judgment import Judgment
    from lexhorn.agents.llm.connecting import connect_models
    from lexhorn.agents.llm.errors import ModelError
    from lexhorn.agents.llm.gateway import Gateway
    from lexhorn.agents.pipeline import decide
    from lexhorn.agents.report import explain
else:
    __getattr__ = on_first_use(
        __name__,
        {
            "load_document": "agents.documents.files",
            "decide": "agents.pipeline",
            "explain": "agents.report",
            "connect_models": "agents.llm.connecting",
            "Gateway": "agents.llm.gateway",
            "ModelError": "agents.llm.errors",
            "draft_judgment": "agents.judge.drafting",
            "Judgment": "agents.judge.judgment",
            "rendered": "agents.judge.formats",
        },
    )

__all__ = [
    "Gateway",
    "Judgment",
    "ModelError",
    "connect_models",
    "decide",
    "draft_judgment",
    "explain",
    "load_document",
    "rendered",
]
