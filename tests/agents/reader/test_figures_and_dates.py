from datetime import date
from fractions import Fraction

import pytest
from narratives import claims

from lexhorn.agents.reader import read_narrative
from lexhorn.agents.reader.dates import find_dates
from lexhorn.agents.reader.figures import Amount, read_amount


@pytest.mark.parametrize(
    ("written", "value"),
    [
        ("1.2万元", "12000 yuan"),
        ("1，100元", "1100 yuan"),
        ("1,100元", "1100 yuan"),
        ("1 250 100元", "1250100 yuan"),
        ("62\xa0705.5元", "62705.5 yuan"),
        ("62?705元", "62705 yuan"),
        ("３５００元", "3500 yuan"),
        ("１．５万元", "15000 yuan"),
        ("人民币三千二百元", "3200 yuan"),
        ("两万元", "20000 yuan"),
        ("2000.50元", "2000.5 yuan"),
        ("3万余元", {"over": "30000 yuan", "under": "40000 yuan"}),
        ("2200多元", {"over": "2200 yuan", "under": "2300 yuan"}),
        ("3000至4000元", {"min": "3000 yuan", "max": "4000 yuan"}),
        *((written, "16000 yuan") for written in ("一万六千元", "壹万陆仟元", "1万6000元", "1万6千", "一万六", "1万6")),
        ("一万二千八百四十元", "12840 yuan"),
        ("1万零500元", "10500 yuan"),
        ("两万五左右", "25000 yuan"),
        ("二万四千余元", {"over": "24000 yuan", "under": "25000 yuan"}),
        ("近两万五", {"over": "20000 yuan", "under": "25000 yuan"}),
        *((written, "120000000 yuan") for written in ("1亿2000万元", "一亿二千万元", "一亿二千万", "一亿二")),
        ("1亿2000多万元", {"over": "120000000 yuan", "under": "130000000 yuan"}),
        ("八千六", "8600 yuan"),
        ("九千块", "9000 yuan"),
        ("五千多块", {"over": "5000 yuan", "under": "6000 yuan"}),
        *((written, "30000 yuan") for written in ("3万一次付清", "3万2天后追回", "三万二人平分", "3万1某")),
        *((written, "30000 yuan") for written in ("3万五粮液", "3万三轮车", "3万10部", "3万128G", "3万2辆")),
        ("1万6000.50元", "16000.5 yuan"),
        ("1万6，500元", "16500 yuan"),
        ("1亿2345.6万元", "123456000 yuan"),
    ],
)
def test_money(prc, written, value):
    assert claims(prc, f"2020年5月3日，被告人林海偷走一台相机，价值{written}。")["value"] == value


@pytest.mark.parametrize(
    ("written", "weight"),
    [("十余克", {"over": "10 g", "under": "20 g"}), ("0.35克", "0.35 g"), ("１２克", "12 g"), ("1.5千克", "1500 g")],
)
def test_weights(prc, written, weight):
    assert claims(prc, f"2020年5月3日，被告人林海把冰毒{written}卖给罗某。")["weight"] == weight


@pytest.mark.parametrize(
    "written", ["一万五六", "3万美元", "1万6000日元", "一万六千英镑", "3万平方米", "一万六千株", "两千块砖"]
)
def test_what_is_no_sum_in_yuan(prc, written):
    assert "value" not in claims(prc, f"2020年5月3日，被告人林海偷走一台相机，价值{written}。")


def test_pieces_are_not_money(prc):
    assert "value" not in claims(prc, "2020年5月3日，被告人林海盗窃电池300块，后被抓获。")


def test_a_figure_is_exact():
    assert read_amount("0.1万元", {"元": 1}) == Amount(1000, 1000)
    assert read_amount("0.07", {}).low == Fraction(7, 100)


def test_two_guesses_are_no_figure():
    assert read_amount("三四千元", {"元": 1}) is None


@pytest.mark.parametrize(
    ("goods", "value"),
    [
        ("一台相机价值2000元、一块手表价值3000元", "5000 yuan"),
        ("一台相机价值2000元、一块手表价值3000元，共计5000元", "5000 yuan"),
        ("一台相机价值2000元、一块手表价值2000元", "4000 yuan"),
        ("两台相机，分别价值2000元、3000元", "5000 yuan"),
        ("财物共计5000元，其中相机价值2000元", "5000 yuan"),
        ("一台相机，价值2000元。事后林海赔偿失主现金9000元", "2000 yuan"),
        ("一台相机，价值2000元，销赃得款人民币300元", "2000 yuan"),
    ],
)
def test_each_sum_is_counted_once(prc, goods, value):
    assert claims(prc, f"2020年5月3日，被告人林海偷走{goods}。")["value"] == value


@pytest.mark.parametrize(
    ("written", "first", "last"),
    [
        ("2019年11月5日", "2019-11-05", "2019-11-05"),
        ("二〇一九年十一月五日", "2019-11-05", "2019-11-05"),
        ("2019-11-05", "2019-11-05", "2019-11-05"),
        ("2020年2月", "2020-02-01", "2020-02-29"),
        ("2020年4月中旬", "2020-04-11", "2020-04-20"),
        ("2020年", "2020-01-01", "2020-12-31"),
        ("2019年11月5日和同年12月1日", "2019-12-01", "2019-12-01"),
        ("2019年11月5日和同月9日", "2019-11-09", "2019-11-09"),
        ("2019年11月5日和次年1月2日", "2020-01-02", "2020-01-02"),
    ],
)
def test_dates(written, first, last):
    dated = find_dates(written)[-1]
    assert (dated.first.isoformat(), dated.last.isoformat()) == (first, last)


@pytest.mark.parametrize("written", ["2019年2月30日", "2019年13月", "同年3月4日", "编号120190305"])
def test_what_is_no_date(written):
    assert find_dates(written) == []


def test_the_date_is_the_acts_and_not_a_birth_or_an_arrest(prc):
    narrative = (
        "被告人林海，男，1990年1月2日出生。２０２０年５月３日，被告人林海在浙江省某县偷走一台相机，价值6000元。"
        "2020年8月1日，林海被抓获。"
    )
    reading = read_narrative(narrative, prc)
    assert (reading.date, reading.region) == (date(2020, 5, 3), "CN-ZJ")


@pytest.mark.parametrize(
    ("opening", "region"),
    [
        ("在义乌市，", "CN-ZJ"),
        ("林海家住安徽省。绵阳市涪城区人民检察院指控，", "CN-SC"),
        ("在朝阳区，", None),
        ("在滑县某村，", "CN-HA"),
        ("在寻甸县，", "CN-YN"),
        ("在双流县，", "CN-SC"),
        ("在苏州工业园区，", "CN-JS"),
        ("在担任县长期间，", None),
        ("在资源区，", None),
    ],
)
def test_the_region_is_the_prosecutors_or_that_of_a_place_that_only_one_province_has(prc, opening, region):
    assert read_narrative(opening + "被告人林海偷走一台相机。", prc).region == region


def test_no_act_is_dated_after_the_judgment(prc):
    narrative = "2030年5月3日，被告人林海偷走一台相机，价值6000元。"
    assert read_narrative(narrative, prc, judged=date(2021, 1, 1)).date is None


@pytest.mark.parametrize(
    ("outcome", "deaths"),
    [
        ("致孙某死亡、吴某受伤", 1),
        ("致孙某、吴某当场死亡", 2),
        ("孙某当场死亡，吴某经抢救无效死亡", 2),
        ("致三人死亡", 3),
    ],
)
def test_deaths_are_counted(prc, outcome, deaths):
    narrative = f"2020年5月3日，被告人林海驾驶货车在国道上发生交通事故，{outcome}。"
    assert claims(prc, narrative)["deaths"] == deaths


@pytest.mark.parametrize(
    ("told", "value"),
    [
        ("骗取苏某的死亡赔偿金6万元", "60000 yuan"),
        ("骗取青苗补偿款6万元", "60000 yuan"),
        ("骗取苏某6万元，后赔偿苏某7万元", "60000 yuan"),
        ("骗取灭火器2.6万具", None),
    ],
)
def test_compensation_that_the_offence_took_is_its_amount(prc, told, value):
    assert claims(prc, f"2020年5月3日，被告人林海{told}。", action="defraud").get("value") == value
