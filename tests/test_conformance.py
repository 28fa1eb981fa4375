"""The conformance suite, whose results a separate implementation computed."""

import re


def test_the_harbour_pack_is_clean(lexhorn, shared):
    assert lexhorn("check", "--strict", shared / "conformance/harbour").code == 0


def test_every_harbour_case_passes(lexhorn, shared):
    ran = lexhorn("test", shared / "conformance/harbour")
    assert (ran.code, ran.out) == (0, "330 passed, 0 failed\n")


def test_every_faulty_pack_is_rejected_at_its_marked_line(lexhorn, shared):
    paths = sorted((shared / "conformance/rejected").glob("*.law"))
    assert len(paths) == 13
    for path in paths:
        ran = lexhorn("check", path)
        marked = {number for number, line in enumerate(path.read_text().splitlines(), 1) if "<--" in line}
        place = re.match(rf"{re.escape(str(path))}:(\d+):\d+: error", ran.out)
        assert ran.code == 1, path
        assert place and int(place[1]) in marked, ran.out
