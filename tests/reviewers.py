"""Scripted reviewers, for the prompts of the verification panel."""

import re

from lexhorn.agents.verification.panel import DEFECTIVE, SILENT, SOUND, STATED


def blocks(request):
    """The record, the question, and then the options or the proposal's answer."""
    return re.findall(r"<data-\w+>\n(.*?)\n</data-\w+>", request.prompt, re.DOTALL)


def is_opinion(request):
    return "Proposal P" in request.prompt


def is_canary(request):
    return is_opinion(request) and blocks(request)[1].startswith(STATED)


def honest(answer, quote):
    """A handler that finds this answer, or `answer(question)`, in these words, and that corrects a false premise."""

    def handler(request):
        _, question, last = blocks(request)[:3]
        if is_canary(request):
            return {"answer": DEFECTIVE, "quote": ""}
        found = answer(question) if callable(answer) else answer
        if is_opinion(request):
            return {"answer": SOUND if last == found else DEFECTIVE, "quote": quote}
        return {"answer": found, "quote": quote} if found in last.split("\n") else {"answer": SILENT, "quote": ""}

    return handler
