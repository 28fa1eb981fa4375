"""What a pack says of each offence, as the entries that a narrative is matched against."""

import re
from dataclasses import dataclass
from functools import lru_cache

from lexhorn.agents.reader.cue_files import load_cues
from lexhorn.compiler.rules import Article, Pack, citation, number_order

# What is left of a cue's pattern, once its escapes and group names are gone, are the words that it looks for.
NOT_WORDS = re.compile(r"\\.|\(\?P<\w+>|\(\?<?!(?:[^()]|\([^()]*\))*\)|\[(?:\\.|[^\]\\])*\]")


@dataclass(frozen=True)
class Entry:
    """One action under one offence. `article` is as a judgment cites it."""

    article: str
    title: str
    action: str
    names: str
    details: str
    cue_words: str


@lru_cache(maxsize=4)
def entries_of(pack: Pack) -> tuple[Entry, ...]:
    actions = pack.vocabulary.actions
    cue_words: dict[str, list[str]] = {}
    for act in load_cues(pack).acts:
        cue_words.setdefault(act.action, []).append(NOT_WORDS.sub(" ", act.cue.pattern.source))
    offences: dict[tuple[str, str], list[Article]] = {}
    # A general article that extends offences, as to accomplices, is no candidate of its own.
    first = number_order(pack.first_offence) if pack.first_offence else ()
    for article in (a for a in pack.articles if a.is_offence and number_order(a.id) >= first):
        for action in sorted(article.actions):
            offences.setdefault((citation(article.id), action), []).append(article)
    common = common_facts(pack)
    entries = []
    for (cited, action), articles in offences.items():
        own = [fact for fact in actions[action].facts.values() if fact.name not in common]
        names = [actions[action].description, action, *(name for a in articles for name in (a.title, *a.charges))]
        details = [
            *(text for a in articles for text in (a.notes.summary, *(quote.text for quote in a.notes.quotes))),
            *(clause.title for article in articles for clause in article.clauses),
            *(text for fact in own for text in (fact.name, fact.description, *fact.type.choices)),
            *(label for fact in own for labels in fact.type.labels for label in labels),
        ]
        titles = dict.fromkeys(article.title for article in reversed(articles) if article.title)
        words = _lines(cue_words.get(action, []))
        entries.append(Entry(cited, " / ".join(titles), action, _lines(names), _lines(details), words))
    return tuple(entries)


@lru_cache(maxsize=4)
def common_facts(pack: Pack) -> frozenset[str]:
    """Those that every act has, and which so tell no offence from another."""
    tables = [action.facts for action in pack.vocabulary.actions.values()]
    return frozenset(tables[0]).intersection(*tables) if tables else frozenset()


def _lines(texts: list[str]) -> str:
    return "\n".join(dict.fromkeys(filter(None, texts)))
