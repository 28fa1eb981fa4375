import json
import socket
from concurrent.futures import ThreadPoolExecutor

import anyio
import httpx
import pytest
from serving import served
from support import fact, law, offence

from lexhorn.cli.server.guard import Admission, Guard
from lexhorn.cli.server.metrics import Metrics

CASE = {"date": "2020-06-01", "facts": [fact("steal", value=40_000)]}
TOKEN = "a-long-enough-token"


def through_guard(admission, *requests, app=None):
    """The statuses of requests from given addresses, with no socket."""

    async def empty(scope, receive, send):
        await send({"type": "http.response.start", "status": 200, "headers": []})
        await send({"type": "http.response.body"})

    async def statuses():
        guard, found = Guard(app or empty, admission, Metrics()), []
        for client, host in requests:
            async with httpx.AsyncClient(transport=httpx.ASGITransport(guard, client=(client, 1))) as http:
                found.append((await http.get("http://localhost/", headers={"host": host})).status_code)
        return found

    return anyio.run(statuses)


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"host": "LOCALHOST:1"}, 200),
        ({"host": "[::1]:8000"}, 200),
        ({"host": "localhost:1", "origin": "http://localhost:1"}, 200),
        ({"host": "localhost:1", "origin": "http://localhost:2"}, 403),
        ({"host": "rebound.example", "origin": "http://rebound.example"}, 403),
        ({"host": "localhost.example"}, 403),
        ({"host": "127.0.0.1.example"}, 403),
        ({"origin": "https://stranger.example"}, 403),
        ({"origin": "null"}, 403),
    ],
)
def test_foreign_hosts_and_origins_are_refused(headers, status, town):
    reply = town.http.post("/v1/adjudicate", json=CASE, headers=headers)
    assert reply.status_code == status
    assert "access-control-allow-origin" not in reply.headers


def test_an_address_is_a_host_only_behind_a_token():
    requests = ("a", "192.0.2.7:8000"), ("a", "law.example"), ("a", "other.example")
    assert through_guard(Admission(), *requests) == [403, 403, 403]
    assert through_guard(Admission(TOKEN, frozenset({"law.example"})), *requests) == [200, 200, 403]


@pytest.mark.parametrize("flags", [("--host", "0.0.0.0"), ("--host", ""), ("--allow-host", "law.example")])
def test_beyond_loopback_it_demands_a_token(flags, lexhorn, monkeypatch):
    monkeypatch.delenv("LEXHORN_TOKEN", raising=False)
    # With no such pack, nothing could be bound even if the demand were dropped.
    ran = lexhorn("serve", "--pack", "no-such-pack", *flags)
    assert ran.code == 2
    assert "needs --token-file or LEXHORN_TOKEN" in ran.err


def test_a_weak_token_and_a_taken_port_are_named(lexhorn, write, town_law):
    assert "at least 16" in lexhorn("serve", "--token-file", write("token", "secret\n")).err
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ran = lexhorn("serve", "--pack", town_law, "--port", taken.getsockname()[1])
    assert (ran.code, "cannot listen" in ran.err) == (2, True)


def test_a_token_guards_the_api_and_the_metrics(tmp_path, town_law, write):
    with served(tmp_path, "--pack", town_law, "--token-file", write("token", f"\ufeff{TOKEN}\r\n")) as server:
        for path in ("/v1/articles", "/metrics", "/%76%31/articles"):
            given = ({}, {"authorization": f"Bearer {TOKEN}x"}, {"authorization": f"bearer {TOKEN}"})
            assert [server.http.get(path, headers=each).status_code for each in given] == [401, 401, 200]
        assert server.http.get("/health").json()["status"] == "ok"
        assert server.http.get("/openapi.json").json()["security"] == [{"token": []}]
    assert TOKEN not in server.log.read_text()


def test_each_address_has_its_own_rate(monkeypatch):
    clock = iter([0] * 8 + [0.5] * 4)
    monkeypatch.setattr("lexhorn.cli.server.guard.monotonic", lambda: next(clock))
    requests = [(client, "localhost") for client in "aaabaa"]
    assert through_guard(Admission(rate=2), *requests) == [200, 200, 429, 200, 200, 429]


def test_a_large_body_is_refused_whether_or_not_it_says_its_size(town):
    for body in (b" " * 6_000_001, iter([b" " * 1_000_000] * 7)):
        reply = town.http.post("/v1/adjudicate", content=body)
        assert (reply.status_code, reply.json()["error"]) == (413, "the body is larger than the limit of 6 MB")


def test_case_text_stays_out_of_the_log_and_the_metrics(town, caplog):
    secret = "TheWitnessName"
    town.http.post(f"/v1/adjudicate?view={secret}", json={"narrative": secret})
    town.http.post("/v1/adjudicate", json={"facts": [fact(secret)]})
    town.http.get(f"/v1/articles/{secret}"), town.http.get(f"/{secret}")
    metrics = town.http.get("/metrics").text
    assert 'lexhorn_request_seconds_count{route="/v1/articles/{name}",status="404"}' in metrics
    assert secret not in metrics + town.log.read_text()

    async def faulty(*_):
        raise KeyError(secret)

    assert through_guard(Admission(), ("a", "localhost"), app=faulty) == [500]
    assert "KeyError" in caplog.text
    assert secret not in caplog.text


def test_a_hard_case_is_cut_off_and_stalls_no_other(tmp_path, write):
    """Which of sixty large sums add up to an exact total is a question that no solver answers soon."""
    sums = [pow(7, 40 + n, 10**15 + 37) for n in range(60)]
    pack = write("sum.law", law(offence(f"total(value) = {sum(sums) // 2} coins", ["value: money"])))
    hard = {"facts": [fact("act", act=f"a{n}", value=[0, each]) for n, each in enumerate(sums)]}
    easy = {"facts": [fact("act", value={"max": 5})]}
    with served(tmp_path, "--pack", pack, "--time-limit", 8) as server, ThreadPoolExecutor(1) as thread:
        with ThreadPoolExecutor(2) as both:
            assert all(both.map(lambda _: server.http.post("/v1/why", json={"case": easy}).is_success, range(2)))
        slow = thread.submit(server.http.post, "/v1/adjudicate", content=json.dumps(hard))
        for _ in range(5):
            assert server.http.post("/v1/why", json={"case": easy}).is_success
        assert not slow.done()
        assert (slow.result().status_code, slow.result().json()["code"]) == (422, "time-limit")
        assert server.http.post("/v1/why", json={"case": easy}).is_success
