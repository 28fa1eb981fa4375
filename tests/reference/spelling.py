"""Packs and cases as a user would write them."""

from datetime import date

from reference.model import ACTIONS, VOCABULARY


def expression(expr):
    match expr:
        case ("constant", value):
            return str(value).lower()
        case ("crates", count):
            return f"{count // 4} pallet" if count % 4 == 0 else f"{count} crate"
        case ("day", value) | ("fact", value) | ("term", value):
            return str(value)
        case ("date" | "judgment date" as words,):
            return words
        case ("stated", name):
            return f"stated({name})"
        case ("this", part):
            return f"this.{expression(part)}"
        case ("moved", day, months):
            return f"{expression(day)} {'-' if months < 0 else '+'} {abs(months)} months"
        case ("not", part):
            return f"(not {expression(part)})"
        case ("and" | "or" | "+" as word, *parts):
            return f"({f' {word} '.join(map(expression, parts))})"
        case ("compare", sign, left, right):
            return f"({expression(left)} {sign} {expression(right)})"
        case ("/", part, divisor):
            return f"{expression(part)} / {divisor}"
        case ("kind in" | "action in" as words, names):
            return f"{words} ({', '.join(names)})"
        case ("article", id):
            return f"(article {id})"
        case ("total" | "count" | "distinct" as function, counted, where, over):
            head = {"total": "total({}", "count": "count(acts", "distinct": "count(distinct {}"}[function]
            of = f" of {', '.join(over)}" if over else ""
            return f"{head.format(expression(counted))}{of} where {expression(where)})"
        case ("convicted of", id, clause):
            return f"(convicted of {id}{f' clause {clause}' if clause else ''})"
        case ("convicted of tag",):
            return "(convicted of marked)"
        case ("punishable by", months):
            return f"(punishable by prison {months} months)"
        case ("offences",):
            return "count(offences)"
        case ("sentenced to", months):
            return f"(sentenced to prison up to {months} months)"
    raise ValueError(expr)


def dating(period):
    yield from [f"  in force from {period.start}"] * (period.start != date.min)
    yield from [f"  repealed on {period.end}"] * (period.end != date.max)
    yield from [f"  {period.reach}"] * bool(period.reach)


def clause_lines(clause, of_offence):
    yield f"  clause {clause.id}"
    if clause.kind != "always":
        yield f"    {clause.kind} {expression(clause.guard) if clause.guard else ''}"
    if of_offence:
        terms = (f"{name} from {a} months to {b} months" if a else name for name, (a, b) in clause.range.items())
        yield f"    penalty {' or '.join(terms) or 'fine'}"
    if clause.fine:
        yield f"    plus fine from {expression(clause.fine)} * 10 coins"
    for modal, verb, argument in clause.effects:
        detail = argument or ""
        if verb == "combine":
            detail = "prison up to {} months once {} months".format(*argument)
        elif verb == "award":
            detail = f"exactly {expression(argument)} * 10 coins"
        yield f"    effect {modal} {verb} {detail}"


def article_lines(article):
    yield f"article {article.id}"
    yield from dating(article.period)
    yield from [f"  action {', '.join(article.actions)}"] * (article.actions != ACTIONS)
    yield (
        f"  unless {expression(article.guard[1])}"
        if article.guard[0] == "not"
        else f"  condition {expression(article.guard)}"
    )
    yield from [f"  norm {article.norm}"] * bool(article.norm)
    yield from (f"  overrides {id}" for id in article.overrides)
    yield from ["  yields to heavier"] * article.yields
    yield from ["  tagged marked"] * article.tagged
    yield from [f"  punished as article {article.borrows}"] * bool(article.borrows)
    for clause in article.clauses:
        yield from clause_lines(clause, bool(article.norm))


def pack_text(pack):
    """The rules, and the options of the `pack` declaration."""
    lines = [VOCABULARY, *(line for article in pack.articles for line in article_lines(article))]
    for number, definition in enumerate(pack.definitions):
        amount = f" as {expression(definition.amount)}" if definition.amount else ""
        lines += [f"interpretation i{number}", *dating(definition.period)]
        lines.append(f"  define {definition.term}{amount} when {expression(definition.when)}")
    return "\n".join(lines) + "\n", *["milder law applies"] * pack.milder_law, *["series takes last law"] * pack.series


def literal(claim):
    values = sorted(claim.values)
    if claim.fact == "n" and len(values) > 1 and values == list(range(values[0], values[-1] + 1)):
        return {"min": values[0], "under": values[-1] + 1}
    spelt = [{"load": f"{value} crate", "born": str(value)}.get(claim.fact, value) for value in values]
    return spelt if len(spelt) > 1 else spelt[0]


def case_data(case):
    """One fact for each claim, in order, and then the defence names each act, which claims nothing of it."""

    def about(act):
        return {"action": act.action, "act": act.name, "date": str(act.day)} if act else {}

    acts, facts = {act.name: act for act in case.acts}, []
    for claim in case.claims:
        conditions = {claim.fact: literal(claim)}
        weight = {"side": claim.side, "confidence": 0.4 if claim.weak else 0.5}
        facts.append({"actor": "Ada", **about(acts.get(claim.act)), "conditions": conditions, **weight})
    facts += ({"actor": "Ada", **about(act), "side": "defence"} for act in case.acts)
    return {"date": "2020-06-01", "judged": case.judged, "region": case.region, "facts": facts}
