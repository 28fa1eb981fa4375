"""Each role's model, by lexhorn.toml, the environment and flags."""

import pytest
from scripted import RATE_LIMITED, in_turn

from lexhorn.agents.llm.configuration import configured
from lexhorn.agents.llm.settings import ROLES
from lexhorn.grammar.source import InputError

FILE = """\
# 法庭的模型
[models]
model = "openai/file"
api_base = "http://127.0.0.1:1/v1"
timeout = 30
max_calls = 7
cache = "replies"
clerk = "none"

[models.judge]
model = "openai/file-judge"
temperature = 0
"""


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def models(settings):
    return {role: endpoint.model for role, endpoint in settings.endpoints.items()}


def test_nothing_named_is_no_model():
    assert configured(environment={}) is None


@pytest.mark.parametrize("saved", [FILE.encode(), FILE.replace("\n", "\r\n").encode("utf-8-sig"), FILE.encode("gbk")])
def test_the_file_sets_every_role_and_then_one(write, saved):
    write("lexhorn.toml", saved)
    settings = configured(environment={})
    assert models(settings) == {r: "openai/file" for r in ROLES if r != "clerk"} | {"judge": "openai/file-judge"}
    judge = settings.endpoints["judge"]
    assert (judge.timeout, judge.temperature, settings.limits.max_calls) == (30, 0, 7)


def test_a_flag_overrules_the_environment_and_that_the_file(write):
    path = write("elsewhere/court.toml", FILE)
    environment = {
        "LEXHORN_CONFIG": str(path),
        "LEXHORN_MODEL_DEFENSE": "openai/env",
        "LEXHORN_MODEL_VERIFIER": "openai/env",
        "LEXHORN_MODEL_TIMEOUT_JUDGE": "5",
        "LEXHORN_MODEL_MAX_CALLS": "9",
    }
    settings = configured(["Verifier=openai/flag"], environment=environment)
    chosen = [models(settings)[role] for role in ("prosecutor", "defence", "verifier")]
    assert chosen == ["openai/file", "openai/env", "openai/flag"]
    assert (settings.endpoints["judge"].timeout, settings.limits.max_calls) == (5, 9)
    assert settings.limits.cache == str(path.parent / "replies")
    assert configured(["none"], environment=environment) is None


def test_another_provider_inherits_no_address(write):
    write("lexhorn.toml", FILE)
    endpoints = configured(["judge=anthropic/other"], environment={}).endpoints
    assert endpoints["judge"].api_base is None and endpoints["defence"].api_base


@pytest.mark.parametrize(
    ("file", "message"),
    [
        ("[models]\nmodel = 'a/b'\ntimeot = 3", "lexhorn.toml:3: timeot: no such setting; did you mean"),
        ("[models]\nmodel = 'a/b'\ntimeout = -1", "lexhorn.toml:3: timeout: should be greater than 0"),
        ("[models]\nmodel = 'a/b'\ntimeout = true", "lexhorn.toml:3: timeout: is not a setting that can be true"),
        ("[models.jugde]\nmodel = 'a/b'", "no role is called `jugde`"),
        ("[models.judge]\nmax_calls = 3", "is a limit on the whole case"),
        ("[models]\napi_key = 'sk-secret'", "a key does not belong in a file"),
        ("[models]\nmodel = 'a/b'\nkey_variable = 'sk-secret'", "and not the key itself"),
        ("[models]\nmodel = 'a/b'\napi_base = '127.0.0.1:8080'", "is not an address"),
        ("model = 'a/b'", "settings belong in a [models] table"),
        ("[models", "not valid TOML"),
    ],
)
def test_a_faulty_file_is_named_with_its_line(write, file, message):
    write("lexhorn.toml", file)
    with pytest.raises(InputError) as raised:
        configured(environment={})
    assert message in str(raised.value) and "sk-secret" not in str(raised.value)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"models": ["a/b", "a/c"]}, "--model is given twice"),
        ({"models": ["judge="]}, "--model: is not a model's name"),
        ({"addresses": ["http://127.0.0.1:1"]}, "name the model too"),
        ({"environment": {"LEXHORN_MODEL_TIMEOT": "3"}}, "LEXHORN_MODEL_TIMEOUT"),
        ({"environment": {"LEXHORN_CONFIG": "absent.toml"}}, "absent.toml: cannot be read"),
    ],
)
def test_a_faulty_flag_or_variable_is_named(given, message):
    with pytest.raises(InputError, match=message):
        configured(**{"environment": {}} | given)


def test_roles_shows_the_models_and_asks_each_once(lexhorn, scripted):
    server = scripted(in_turn({"ready": True}))
    address = server.url.replace("//", "//me:hunter2-hunter2@")
    ran = lexhorn("roles", "--model", server.model, "--api-base", address, "--model", "clerk=none")
    assert ran.code == 0 and "clerk       no model" in ran.out and "hunter2" not in ran.out and not server.requests
    ran = lexhorn("roles", *server.flags, "--model", "judge=openai/wise", "--ping")
    assert ran.code == 0 and sorted(request.model for request in server.requests) == ["scripted", "wise"]


def test_a_ping_that_fails_gives_exit_4(lexhorn, scripted):
    ran = lexhorn("roles", *scripted(in_turn(RATE_LIMITED)).flags, "--ping")
    assert ran.code == 4 and "HTTP 429" in ran.err
