"""Who acts in each clause: the defendant (d), another person (o), or nobody that is known (u)."""

import pytest

from lexhorn.agents.reader import read_narrative
from lexhorn.agents.reader.agency import agents, is_plain_doer


@pytest.mark.parametrize(
    ("narrative", "expected"),
    [
        ("2020年5月，被告人林某走进商店，拿了一部手机。", "udd"),
        ("苏某来到被告人林某的住处，撬开房门。", "oo"),
        ("苏某拦住被告人林某，抢走手机，林某随即报警。", "ood"),
        ("被告人林某在路边等车，后座男子拽走挎包。", "do"),
        ("被告人林某正在停车，此时后车司机苏某殴打民警。", "do"),
        ("被告人林某看见苏某拦住学生，搜走现金。", "oo"),
        ("被告人林某被苏某打了一拳，持刀还击。", "od"),
        ("苏某上前辱骂被告人林某，其遂持刀还击。", "ou"),
        ("被告人林某系某公司经理，挪用资金。", "dd"),
        ("出租车司机被告人林某殴打乘客，致其受伤。", "dd"),
        ("被告人林某伙同苏某来到仓库，向苏某要来钥匙。", "dd"),
    ],
)
def test_who_acts(prc, narrative, expected):
    matcher = read_narrative(narrative, prc).account.matcher
    assert "".join(agent[0] for agent in agents(matcher, "林某", matcher.narrative.clauses)) == expected


@pytest.mark.parametrize(
    ("narrative", "expected"),
    [
        ("苏某转来900元，当晚被告人林某在车里打了一拳。", True),
        ("被告人林某向苏某打了一拳。", True),
        ("被告人林某在车里被打了一拳。", False),
        ("被告人林某看见苏某打了一拳。", False),
        ("苏某朝被告人林某打了一拳。", False),
        ("被告人林某下了车，打了一拳。", False),
    ],
)
def test_a_plain_doer_opens_the_clause_of_an_active_verb(prc, narrative, expected):
    matcher = read_narrative(narrative, prc).account.matcher
    assert is_plain_doer(matcher, "林某", narrative.index("打了")) == expected
