"""Scripted replies for the prosecutor, the defence and the formaliser."""

NO_REVIEW = {"same_act": [], "restated": [], "struck": []}


def said(fact, value, quote, confidence=0.9):
    return {"fact": fact, "value": value, "quote": quote, "confidence": confidence}


def act(action, quote, *facts, occurred=True, confidence=0.9, **more):
    return {"action": action, "quote": quote, "occurred": occurred, "confidence": confidence, "facts": facts, **more}


def brief(*acts, circumstances=(), articles=(), argument="So we say."):
    return {"acts": acts, "circumstances": circumstances, "articles": articles, "argument": argument}


def kind_of(request):
    """brief, review, answers or mending."""
    keys = {"acts": "brief", "struck": "review", "answers": "answers", "withdrawn": "mending"}
    return next((kind for key, kind in keys.items() if key in request.schema["properties"]), None)


def counsel(prosecutor=None, defence=None, *, accused=("Ada",), review=None, answers=None, mending=None, other=None):
    """A handler. Each reply may be a function of the request; `answers` is by role, and `other` takes other roles."""

    def handler(request):
        replies = {
            "brief": {"prosecutor": prosecutor, "defence": defence}.get(request.role) or brief(),
            "review": review or {},
            "answers": (answers or {}).get(request.role, []),
            "mending": mending or {},
        }
        reply = replies.get(kind := kind_of(request), other)
        reply = reply(request) if callable(reply) else reply
        if kind == "answers" and isinstance(reply, list):
            return {"answers": reply}
        if not isinstance(reply, dict):
            return reply
        defaults = {"review": NO_REVIEW, "mending": {"different_acts": False, "withdrawn": []}}.get(kind, {})
        return defaults | ({"accused": accused} if "accused" in request.schema["properties"] else {}) | reply

    return handler
