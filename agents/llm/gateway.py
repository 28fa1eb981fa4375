"""Ask a role's model for a reply that follows a schema, within a case's budget."""

import copy
import random
from collections.abc import Callable
from concurrent.futures import wait
from pathlib import Path
from threading import BoundedSemaphore, Lock
from time import perf_counter, sleep
from typing import Any, TypeVar

from pydantic import BaseModel

from lexhorn.agents.llm import provider
from lexhorn.agents.llm.cache import Entry, ReplyCache
from lexhorn.agents.llm.errors import ModelError, NoValidReply, OverBudget, PromptTooLong, Rejected
from lexhorn.agents.llm.prompting import PROMPTS, rendered
from lexhorn.agents.llm.provider import Answer, Failure, Question
from lexhorn.agents.llm.replies import Reply, validated
from lexhorn.agents.llm.settings import ROLES, Settings
from lexhorn.agents.llm.threads import started
from lexhorn.grammar.source import InputError

__all__ = ["ROLES", "Call", "Gateway", "ModelError", "NoValidReply", "OverBudget", "Rejected"]

Value = TypeVar("Value")
LONGEST_WAIT = 60
REASON_CHARACTERS = 4000


class Call(BaseModel):
    """One request, or its reply from the cache, which costs nothing. `error` says why it failed or was rejected."""

    role: str
    model: str
    prompt: str
    reply: str = ""
    prompt_tokens: int = 0
    completion_tokens: int = 0
    cost: float = 0
    seconds: float = 0
    cached: bool = False
    error: str | None = None


class Gateway:
    """Safe to share between threads."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.calls: list[Call] = []
        self._cache = ReplyCache(settings.limits.cache)
        self._slots = BoundedSemaphore(settings.limits.parallel)
        self._lock = Lock()
        self._refused_schemas: set[tuple[str, str | None, str]] = set()

    def for_case(self) -> "Gateway":
        """With a fresh budget and log. The cache and the limit on parallel calls are shared."""
        fresh = copy.copy(self)
        fresh.calls = []
        return fresh

    def __reduce__(self) -> tuple[type["Gateway"], tuple[Settings]]:
        """Another process gets the settings, and a fresh budget."""
        return Gateway, (self.settings,)

    def __copy__(self) -> "Gateway":
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        return twin

    def has(self, role: str) -> bool:
        return role in self.settings.endpoints

    def model_of(self, role: str) -> str:
        if not self.has(role):
            raise InputError(f"the {role} has no model; name one with --model {role}=NAME, or --model NAME for all")
        return self.settings.endpoints[role].model

    def ask(
        self,
        role: str,
        prompt: Path,
        reply: type[Reply],
        *,
        check: Callable[[Reply], None] | None = None,
        seed: int = 0,
        max_tokens: int = 1024,
        **variables: Any,
    ) -> Reply:
        """A reply that does not fit `reply`, or for which `check` raises `Rejected`, goes back with the reason."""
        self.model_of(role)
        endpoint, schema, first = (
            self.settings.endpoints[role],
            reply.model_json_schema(),
            rendered(prompt, **variables),
        )
        turns: tuple[str, ...] = (first,)
        received: list[tuple[Question, Answer]] = []
        settled, reason = False, ""
        try:
            for attempt in range(self.settings.limits.attempts):
                question = Question(
                    role=role,
                    endpoint=endpoint,
                    turns=turns,
                    reply_schema=schema,
                    seed=(seed + attempt) % 2**31,
                    max_tokens=max_tokens,
                )
                answer, call = self._recalled(question) or self._requested(question)
                if not call.cached:
                    received.append((question, answer))
                try:
                    accepted = _accepted(answer, reply, check, max_tokens)
                except Rejected as rejection:
                    call.error = reason = str(rejection)[:REASON_CHARACTERS]
                    if answer.cut_off:
                        max_tokens *= 2
                    again = rendered(PROMPTS / "again.md.jinja", reason=reason)
                    quotable = answer.text.strip() and not answer.cut_off
                    turns = (first, answer.text, again) if quotable else (f"{first}\n\n{again}",)
                else:
                    settled = True
                    return accepted
        finally:
            for question, answer in received:
                self._cache.write(question, Entry(answer=answer, settled=settled))
        raise NoValidReply(f"{_who(question)} gave no valid reply in {_times(attempt + 1, 'attempt')}: {reason}")

    def together(self, *thunks: Callable[[], Value]) -> list[Value]:
        """Their values, in order. All have ended before the first one's error is raised."""
        if self.settings.limits.parallel == 1:
            return [thunk() for thunk in thunks]
        pending = [started(thunk) for thunk in thunks]
        wait(pending)
        return [future.result() for future in pending]

    def _recalled(self, question: Question) -> tuple[Answer, Call] | None:
        """An exchange that failed is tried afresh, unless the run is a replay."""
        entry, replay = self._cache.read(question), self.settings.limits.replay
        if entry and (entry.settled or replay):
            call = self._opened(question)
            call.cached = True
            return entry.answer, _filled(call, entry.answer)
        if replay:
            raise ModelError(f"{_who(question)} was not asked: this is a replay, and the cache does not hold the reply")
        return None

    def _requested(self, question: Question) -> tuple[Answer, Call]:
        endpoint, limits = question.endpoint, self.settings.limits
        pairing = (endpoint.model, endpoint.api_base, str(question.reply_schema))
        with_schema = endpoint.schema_in != "prompt" and pairing not in self._refused_schemas
        failures = 0
        while True:
            try:
                answered = self._sent(question, with_schema)
            except Failure as failure:
                if failure.kind == "request" and with_schema:
                    with_schema = False
                    continue
                failures += 1
                if failure.kind != "passing" or failures > limits.retries:
                    tries = f" {failures} times" if failures > 1 else ""
                    error = PromptTooLong if failure.kind == "length" else ModelError
                    raise error(f"{_who(question)} failed{tries}: {failure}") from None
                pause = limits.backoff * 2 ** (failures - 1) * random.SystemRandom().uniform(1, 1.25)
                sleep(min(LONGEST_WAIT, max(pause, failure.retry_after)))
            else:
                if not with_schema:
                    self._refused_schemas.add(pairing)
                return answered

    def _sent(self, question: Question, with_schema: bool) -> tuple[Answer, Call]:
        provider.library()
        with self._slots:
            call, began = self._opened(question), perf_counter()
            try:
                answer = provider.send(question, with_schema)
            except (Failure, InputError) as failure:
                call.error = str(failure)
                raise
            finally:
                call.seconds = perf_counter() - began
            call.cost = answer.cost
        return answer, _filled(call, answer)

    def _opened(self, question: Question) -> Call:
        """Logged before it is made, so that parallel calls cannot pass the budget of calls between them."""
        limits = self.settings.limits
        with self._lock:
            if len(self.calls) >= limits.max_calls:
                spent = f"{_times(limits.max_calls, 'call')} (max_calls)"
            elif sum(call.cost for call in self.calls) >= limits.max_cost:
                spent = f"${limits.max_cost:g} (max_cost)"
            else:
                call = Call(role=question.role, model=question.endpoint.model, prompt="\n\n".join(question.turns))
                self.calls.append(call)
                return call
        raise OverBudget(f"{_who(question)} was not asked: this case has used its budget of {spent}")


def _accepted(answer: Answer, kind: type[Reply], check: Callable[[Reply], None] | None, max_tokens: int) -> Reply:
    if answer.cut_off:
        raise Rejected(f"the reply was cut off at {max_tokens} tokens; it must be shorter")
    reply = validated(answer.text, kind)
    if check:
        check(reply)
    return reply


def _filled(call: Call, answer: Answer) -> Call:
    call.reply, call.prompt_tokens, call.completion_tokens = answer.text, answer.prompt_tokens, answer.completion_tokens
    return call


def _who(question: Question) -> str:
    return f"the {question.role}'s model, {question.endpoint.model},"


def _times(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
