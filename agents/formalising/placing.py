"""Where a draft goes in a pack: in place of what it declares again, and after the version that it succeeds."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from pathlib import Path

from lexhorn.compiler.drafts import as_written
from lexhorn.compiler.load import Compilation, compile_sources, read_sources
from lexhorn.compiler.parse_cache import parse_all
from lexhorn.compiler.rules import Pack
from lexhorn.grammar.source import InputError, Source, Span
from lexhorn.grammar.tree import Statement

RULES = ("article", "guideline", "interpretation", "parameter")
# The place in a file, and what is written there instead.
Edit = tuple[Span, str]


def first_day(rule: Statement) -> date | None:
    start = rule.first("in_force")
    return start.day if start else None


def whole(statement: Statement) -> Span:
    span = statement.span
    return Span(span.source, span.start, span.start + len(as_written(span).rstrip("\n")))


def edited(source: Source, edits: Iterable[Edit]) -> str:
    text = source.text
    for span, written in sorted(edits, key=lambda edit: (edit[0].start, edit[0].end), reverse=True):
        text = text[: span.start] + written + text[span.end :]
    return text


def members_within(statement: Statement, *kinds: str) -> Iterator[Statement]:
    """Its own, and those of its clauses."""
    for holder in (statement, *statement.all("clause")):
        yield from holder.all(*kinds)


class Site:
    """A pack's files, which are only read. With no pack, a draft stands alone."""

    def __init__(self, pack: Pack | None) -> None:
        if pack and pack.root is None:
            raise InputError(f"the pack {pack.name} was not read from files, so a draft has no place in it")
        self.root = pack.root if pack else None
        self.files = parse_all(read_sources(self.root)) if self.root else []
        self._by_kind: defaultdict[str, list[Statement]] = defaultdict(list)
        for statement in (statement for file in self.files for statement in file.declarations):
            self._by_kind[statement.kind].append(statement)

    def replaced_by(self, new: Statement) -> Statement | None:
        return next((old for old in self._by_kind[new.kind] if _declares_again(new, old)), None)

    def compiled(self, draft: Source, declared: Sequence[Statement]) -> Compilation:
        """The draft stays a file of its own, and the others keep their lines, so that findings have true places."""
        replaced = (whole(old) for new in declared if (old := self.replaced_by(new)))
        edits = [(span, "\n" * span.source.text.count("\n", span.start, span.end)) for span in dict.fromkeys(replaced)]
        changed = _by_source([*edits, *self._repeals(declared)])
        kept = (file.source for file in self.files)
        sources = [Source(s.name, edited(s, changed[s])) if s in changed else s for s in kept]
        return compile_sources([*sources, draft], self.root)

    def files_with(self, declared: Sequence[Statement], name: str) -> dict[str, tuple[str, str]]:
        """The text of each file that the draft changes, before and after. `name` is for a new file."""
        if self.root is None:
            return {}
        edits, added = list(self._repeals(declared)), []
        for new in declared:
            if old := self.replaced_by(new):
                edits.append((whole(old), as_written(new.span).rstrip("\n")))
            else:
                added.append(as_written(new.span))
        texts = {source.name: (source.text, edited(source, own)) for source, own in _by_source(edits).items()}
        if added:
            home = self._home(declared, name)
            saved = next((file.source.text for file in self.files if file.source.name == home), "")
            before, after = texts.get(home, (saved, saved))
            texts[home] = before, "\n".join([after.rstrip("\n") + "\n", *added] if after else added)
        return {path: pair for path, pair in texts.items() if pair[0] != pair[1]}

    def _home(self, declared: Sequence[Statement], name: str) -> str:
        assert self.root
        beside = (old for new in declared for old in self._versions(new))
        own = self.root / f"{Path(name).name.lstrip('.') or 'draft'}.law" if self.root.is_dir() else self.root
        return next((old.span.source.name for old in beside), str(own))

    def _versions(self, new: Statement) -> list[Statement]:
        return [old for old in self._by_kind[new.kind] if new.kind in RULES and old.name.text == new.name.text]

    def _repeals(self, declared: Sequence[Statement]) -> Iterator[Edit]:
        """A later version of a rule ends the one that had no end."""
        replaced = [self.replaced_by(new) for new in declared]
        ends: dict[Span, date] = {}
        for new in declared:
            for old in self._versions(new):
                day, start = first_day(new), old.first("in_force")
                if day and (first_day(old) or date.min) < day and not old.first("repealed") and old not in replaced:
                    line = (start or old).span
                    ends[line] = min(day, ends.get(line, day))
        for line, day in ends.items():
            text = line.source.text
            end = text.index("\n", line.end)
            beside = text[text.rfind("\n", 0, line.start) + 1 : line.start] or _indent_after(text, end)
            yield Span(line.source, end, end), f"\n{beside}repealed on {day}"


def _indent_after(text: str, position: int) -> str:
    line = next((line for line in text[position:].split("\n") if line.strip()[:1] not in ("", "#")), "")
    return line[: len(line) - len(line.lstrip())] or "  "


def _by_source(edits: Iterable[Edit]) -> dict[Source, list[Edit]]:
    found: dict[Source, list[Edit]] = {}
    for edit in edits:
        found.setdefault(edit[0].source, []).append(edit)
    return found


def _declares_again(new: Statement, old: Statement) -> bool:
    if [name.text for name in new.names] != [name.text for name in old.names]:
        return False
    if new.kind in ("actor", "action"):
        # An action's facts add up over its declarations, so only one that restates them all replaces another.
        before, after = ({fact.name.text for fact in each.all("fact")} for each in (old, new))
        return bool(before) and before <= after
    return new.kind == "term" or (new.kind in RULES and first_day(new) == first_day(old))
