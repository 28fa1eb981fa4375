"""A law as it stood between two consolidations: the earlier one, with each amendment's instructions carried out."""

from collections.abc import Iterator

from lexhorn.agents.verification.provisions import Line, Provision, paragraphs_of, provisions_of
from lexhorn.agents.verification.style import Style, article_id, count_of


def amended(law: dict[str, Provision], amendment: list[Line], style: Style) -> dict[str, Provision]:
    law, id = dict(law), ""
    for instruction, wording in _instructions(amendment, style):
        targets = [
            article_id(found["number"], found["insert"]) for found in style.amending.target.finditer(instruction)
        ]
        id = targets[0] if targets else id
        if style.amending.new_articles.search(instruction):
            law |= provisions_of(wording, style) if len(targets) > 2 else {targets[-1]: paragraphs_of(wording, style)}
        elif id in law:
            law[id] = _changed([list(paragraph) for paragraph in law[id]], instruction, wording, style)
    return {id: provision for id, provision in law.items() if provision}


def _instructions(amendment: list[Line], style: Style) -> Iterator[tuple[str, list[Line]]]:
    """Each with the new wording that it quotes, which may run over many lines."""
    instruction = ""
    wording: list[Line] = []
    for line in amendment:
        quoted = style.amending.wording.search(line.text)
        if quoted is None or quoted.start():
            yield instruction, wording
            instruction, wording = line.text[: quoted.start() if quoted else None], []
        if quoted:
            wording.append(line.cut(*quoted.span("words")))
    yield instruction, wording


def _changed(provision: Provision, instruction: str, wording: list[Line], style: Style) -> Provision:
    words, new = style.amending, paragraphs_of(wording, style)
    if found := words.removal.search(instruction):
        gone = count_of(found["number"])
        return [paragraph for number, paragraph in enumerate(provision, 1) if gone and number != gone]
    if not new:
        return provision
    if words.whole.search(instruction):
        return new
    if found := words.new_paragraphs.search(instruction):
        at = count_of(found["number"]) - 1
        provision[at:at] = new
    elif found := words.new_item.search(instruction):
        provision[0].insert(count_of(found["number"]), wording[0])
    elif found := words.changed_item.search(instruction):
        at = count_of(found["number"])
        provision[0][at : at + 1] = wording[:1]
    elif found := words.changed_paragraphs.search(instruction):
        numbers = [count_of(numeral) for numeral in found.captures("number")]
        provision[numbers[0] - 1 : numbers[-1]] = new
    return provision
