"""An invented by-law in two editions, with an amendment and a repeal, and an invented judgment of theft."""

from pathlib import Path

MARKET = """# 青溪镇市集条例

第一条 摊位应当在日出以后开张，但是售卖早点的摊位除外。

第二条 摊主有下列行为之一的，收回摊位：

（一）连续十日不开张的；

（二）把摊位转给外人的。

摊主因病停业的，不适用前款。

第三条 集日的摊位费为二十元。

第四条 镇上的孤寡老人不适用第三条。
"""
AMENDMENT = """# 青溪镇市集条例修正案

一、将第三条修改为：“集日的摊位费为三十元。

“雨天减半收取。”

二、在第三条后增加一条，作为第三条之一：“夜市另收照明费。”
"""
FERRY = "# 青溪镇渡口规定\n\n第一条 本规定自2018年1月1日起施行。《青溪镇摆渡规则》同时废止。\n"
MANIFEST = """path\ttitle\tdocument_number\tin_force
market.md\t青溪镇市集条例\t镇规〔2010〕1号\t2010-01-01
amendment.md\t青溪镇市集条例修正案\t\t2015-01-01
"""
THEFT = """青溪县人民法院
刑事判决书
（2019）青0101刑初7号
被告人韩小满，男，1990年2月3日出生。2019年3月5日被刑事拘留。
本院受理后公开开庭，现已审理终结。
检察院指控，2019年3月2日夜里，被告人韩小满溜进渡口的茶棚，从钱匣里拿走现金4200元。
经审理查明，2019年3月2日夜里，被告人韩小满溜进渡口的茶棚，从钱匣里拿走现金4200元。又顺走铜壶一把值300元、竹椅一张值80元，合计380元。事后茶棚主人表示谅解。
本院认为，被告人韩小满拿走他人现金4200元，构成盗窃罪；其到案后如实供述。依照《中华人民共和国刑法》第二百六十四条、第六十七条第三款之规定，判决如下：
被告人韩小满犯盗窃罪，判处有期徒刑七个月，并处罚金二千元。
（刑期自2019年3月5日起至2019年10月4日止。）
如不服本判决，可以上诉。
审判员陆青禾
二〇一九年六月十日
"""


def law_folder(folder: Path) -> Path:
    folder.mkdir(exist_ok=True)
    files = {"market.md": MARKET, "amendment.md": AMENDMENT, "ferry.md": FERRY, "MANIFEST.tsv": MANIFEST}
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def failures(found):
    """Each failed check, as what it is about and the check's name."""
    verdicts = ((e, getattr(e, "fields", None) or e.checks) for e in found.entries())
    return {(e.written, name) for e, checks in verdicts for name, v in checks.items() if v.status == "failed"}
