"""Names and identifying numbers out of a suit, by patterns. One name gets one mask in both pleadings."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, product
from string import ascii_uppercase

import regex

from lexhorn.agents.moot.sets.style import set_style

HAN = regex.compile(r"\p{Han}")
LONGEST_PERSON = 4
# With no label before it, a name must come so often to be told from an ordinary word; a longer one, once less.
UNLABELLED_USES = 3


def anonymised(texts: Sequence[str], parties: Iterable[str] = ()) -> list[str]:
    """`parties` are names that are known, each perhaps a list."""
    style = set_style()
    for mask, pattern in style.numbers.items():
        texts = [_hidden(text, pattern, mask) for text in texts]
    whole = "\n".join(texts)
    listed = [*parties, *(found["names"] for found in style.heading.finditer(whole))]
    known = [name for names in listed for name in _listed(names)]
    masks = _masks(whole, [*known, *_companies(whole), *_people(whole, known)])
    if not masks:
        return list(texts)
    names = regex.compile("|".join(map(_whole_word, sorted(masks, key=len, reverse=True))))
    return [names.sub(lambda found: masks[found[0]], text) for text in texts]


def _hidden(text: str, pattern: regex.Pattern[str], mask: str) -> str:
    def replaced(found: regex.Match[str]) -> str:
        start, end = found.span("hidden" if "hidden" in pattern.groupindex else 0)
        return text[found.start() : start] + mask + text[end : found.end()]

    return pattern.sub(replaced, text)


def _whole_word(name: str) -> str:
    return rf"(?<![A-Za-z]){regex.escape(name)}(?![A-Za-z])" if name.isascii() else regex.escape(name)


def _listed(names: str) -> Iterator[str]:
    for written in regex.split("[、,，;；]", names):
        name = set_style().role_note.sub("", written.strip()).strip()
        if len(name) > 1 and not name.startswith("[") and not set_style().masked.search(name):
            yield name


def _companies(text: str) -> Iterator[str]:
    style = set_style()
    for found in style.company.finditer(text):
        name = style.before_company.sub("", found[0]).lstrip("（）()")
        kind = style.company_kind.search(name)
        if kind and kind.start() > 1 and not style.ordinary.match(name):
            yield name


def _people(text: str, known: Sequence[str]) -> Iterator[str]:
    """Chinese has no spaces, so a name has a third character if that follows its first two in every use."""
    style = set_style()
    starts = regex.compile(f"(?:(?P<label>{style.label.pattern})|{style.opening.pattern})[:：]?", regex.MULTILINE)
    # The parties' relatives share their surnames, however rare.
    own = (regex.escape(name[0]) for name in known if len(name) < LONGEST_PERSON and _may_end_a_name(name[0]))
    surnames, seen = regex.compile("|".join([style.surname.pattern, *own])), dict[str, bool]()
    for start in starts.finditer(text):
        if surname := surnames.match(text, start.end()):
            short = text[start.end() : surname.end() + 1]
            seen[short] = seen.get(short, False) or bool(start["label"])
    for short, labelled in seen.items():
        after = Counter(text[use.end() : use.end() + 1] for use in regex.finditer(regex.escape(short), text))
        third = "".join(last for last in after if len(after) == 1 and _may_end_a_name(last))
        is_likely = labelled or after.total() + len(third) >= UNLABELLED_USES
        is_likely = is_likely and bool(third or style.surname.match(short))
        if is_likely and _may_end_a_name(short[-1]) and not style.ordinary.match(short):
            yield short + third


def _may_end_a_name(character: str) -> bool:
    return bool(HAN.match(character)) and not set_style().not_in_name.match(character)


def _masks(text: str, names: Sequence[str]) -> dict[str, str]:
    style, masks = set_style(), dict[str, str]()
    for name in dict.fromkeys(names):
        is_company = len(name) > LONGEST_PERSON or style.company_word.search(name)
        if style.masked.search(name):
            continue
        if longer := next((known for known in masks if known in name or name in known), None):
            if not is_company:
                continue
            masks[name] = masks[longer]
        elif HAN.search(name) is None:
            masks[name] = _unused((f"[{letters}]" for letters in _letters()), text, masks)
        elif is_company and "·" not in name:
            masks[name] = _unused((style.company_mask.format(letter=each) for each in _letters()), text, masks)
        else:
            surname = found[0] if (found := style.surname.match(name)) else name[0]
            marks = (style.marks[n] if n < len(style.marks) else str(n) for n in count())
            masks[name] = _unused((style.person_mask.format(surname=surname, mark=m) for m in marks), text, masks)
        if is_company:
            masks |= {short: masks[name] for short in _short_names(name, text) if short not in masks}
    return masks


def _short_names(company: str, text: str) -> Iterator[str]:
    """Those that the text defines, and any part of the full name that it uses with the word for a company."""
    style = set_style()
    for use in regex.finditer(regex.escape(company), text):
        if defined := style.short_name.match(text[use.end() : use.end() + 40]):
            yield defined["name"]
    if kind := style.company_kind.search(company):
        stem, word = company[: kind.start()], kind[0][-2:]
        parts = (stem[start:end] for start in range(len(stem)) for end in range(start + 2, len(stem) + 1))
        yield from (part + word for part in parts if part + word in text)


def _letters() -> Iterator[str]:
    return ("".join(letters) for size in count(1) for letters in product(ascii_uppercase, repeat=size))


def _unused(candidates: Iterator[str], text: str, masks: dict[str, str]) -> str:
    return next(mask for mask in candidates if mask not in text and mask not in masks.values())
