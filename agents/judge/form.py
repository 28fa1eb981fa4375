"""The words of a judgment: those of its language, and over them those of the pack's `judgment.toml`."""

import datetime
import re
import tomllib
from collections.abc import Collection, Iterable
from functools import cache
from importlib.resources import files
from string import Formatter

from pydantic import Field

from lexhorn.adjudicator.result import EffectResult, Figure
from lexhorn.adjudicator.sentencing import EXEMPT, FINE
from lexhorn.agents import pack_data
from lexhorn.agents.judge.judgment import Added, Penalty
from lexhorn.agents.judge.penalties import ONLY
from lexhorn.agents.phrases import Language, Phrases
from lexhorn.compiler.quantities import MONEY
from lexhorn.compiler.rules import Pack, citation
from lexhorn.grammar.source import InputError, suggest

FILE = "judgment.toml"
LIFE = "life"
# What one language has no use for, another may need.
SPARE_FIELDS = {
    "procedure": {"names"},
    "effect": {"name"},
    "statement": {"name"},
}


class Wording(pack_data.Table):
    words: dict[str, str] = Field(default_factory=dict)
    conduct: dict[str, str] = Field(default_factory=dict)
    grounds: dict[str, str] = Field(default_factory=dict)
    orders: dict[str, str] = Field(default_factory=dict)
    remarks: dict[str, str] = Field(default_factory=dict)


class PackForm(pack_data.Table):
    language: Language = "en"
    en: Wording = Wording()
    zh: Wording = Wording()


@cache
def standard_words(language: Language) -> dict[str, str]:
    return tomllib.loads(files(__package__).joinpath(f"forms/{language}.toml").read_text(encoding="utf-8"))


def _check_fields(template: str, allowed: Collection[str], place: str) -> None:
    try:
        fields = [(name, spec or conversion) for _, name, spec, conversion in Formatter().parse(template)]
    except ValueError as error:
        raise InputError(f"{place}: {error}") from None
    if any(name is not None and (name not in allowed or extra) for name, extra in fields):
        raise InputError(
            f"{place}: the only fields here are {', '.join(f'{{{n}}}' for n in sorted(allowed)) or 'none'}"
        )


class Form:
    def __init__(self, pack: Pack, language: Language | None = None) -> None:
        path = pack_data.path_of(pack, FILE)
        own = pack_data.load(path, PackForm) if path else PackForm()
        self.pack, self.language = pack, language or own.language
        self.say = Phrases(pack, self.language)
        self.wording: Wording = getattr(own, self.language)
        standard = standard_words(self.language)
        for key, template in self.wording.words.items():
            place = f"{path}: {self.language}.words.{key}"
            if key not in standard:
                raise InputError(f"{place}: unknown key; {suggest(key, standard)}")
            _check_fields(template, {*re.findall(r"\{(\w+)\}", standard[key]), *SPARE_FIELDS.get(key, ())}, place)
        for key, template in self.wording.orders.items():
            _check_fields(template, {"name"}, f"{path}: {self.language}.orders.{key}")
        self._words: dict[str, str] = standard | self.wording.words
        self._chinese = self._words["numerals"] == "chinese"

    def __call__(self, key: str, /, **fields: object) -> str:
        return self._words[key].format(**fields)

    def sentences(self, parts: Iterable[str]) -> str:
        return self("space").join(dict.fromkeys(filter(None, parts)))

    def number(self, figure: Figure) -> str:
        if figure % 1 or figure >= 10**16:
            return f"{figure:,}"
        if not self._chinese:
            return f"{int(figure):,}"
        import cn2an

        return str(cn2an.an2cn(int(figure)))

    def months(self, months: Figure) -> str:
        years, rest = divmod(months, 12)
        long = self("year") if years == 1 else self("years", number=self.number(years))
        short = self("month") if rest == 1 else self("months", number=self.number(round(rest, 2)))
        return short if not years else long if not rest else self("years_months", years=long, months=short)

    def day(self, day: datetime.date, *, formal: bool = False) -> str:
        year, month, date = map(str, (day.year, day.month, day.day))
        if formal and self._chinese:
            year = "".join(self.number(int(digit)) for digit in year).replace("零", "〇")
            month, date = self.number(day.month), self.number(day.day)
        names = self("month_names").split()
        return self("day", year=year, month=names[day.month - 1] if len(names) == 12 else month, date=date)

    @property
    def law(self) -> str:
        title = self.pack.title or self.pack.name
        return f"《{title}》" if self._chinese else title

    def article(self, id: str) -> str:
        def spelt(part: str) -> str:
            return self.number(int(part)) if self._chinese and part.isdecimal() else part

        number, _, inserted = citation(id).partition("-")
        return self("inserted_article" if inserted else "article", number=spelt(number), inserted=spelt(inserted))

    def for_effect(self, table: dict[str, str], effect: EffectResult) -> str | None:
        return table.get(f"{effect.article}/{effect.clause}", table.get(effect.article))

    def penalty(self, penalty: Penalty) -> str:
        """As it follows the charge."""
        if penalty.sanction == EXEMPT:
            return self("exempt")
        return self("sentenced_alone" if penalty.sanction.endswith(ONLY) else "sentenced", penalty=self.terms(penalty))

    def terms(self, penalty: Penalty) -> str:
        added = self.say.join("list", map(self._added, penalty.added))
        if penalty.sanction == EXEMPT or penalty.sanction.endswith(ONLY):
            return added or self("all_exempt")
        words = self._term(penalty.sanction, penalty.months)
        if penalty.probation_months:
            words += self("probation", months=self.months(penalty.probation_months))
        return words + self("added", added=added) * bool(added)

    def _term(self, sanction: str, months: Figure | None) -> str:
        if months:
            return self("term", sanction=self.say.sanction(sanction), months=self.months(months))
        return self("for_life") if self.say.sanction(sanction) == LIFE else self.say.sanction(sanction)

    def _added(self, part: Added) -> str:
        vocabulary = self.pack.vocabulary
        if part.sanction != FINE and vocabulary.sanctions[part.sanction].kind != MONEY:
            return self._term(part.sanction, part.amount)
        figure = self.number(part.amount) if part.amount else self("no_amount")
        amount = self("money", amount=figure, currency=vocabulary.currency)
        return (
            self("fine", amount=amount)
            if part.sanction == FINE
            else self.say("term", self.say.sanction(part.sanction), amount)
        )
