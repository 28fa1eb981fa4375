"""Settings from `lexhorn.toml`, the environment and flags. A later one of these overrules an earlier."""

import os
import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from lexhorn.agents.llm.places import FILE_NAME, FILE_VARIABLE, SETTING_VARIABLES
from lexhorn.agents.llm.settings import ROLES, Choices, Endpoint, Limits, Settings
from lexhorn.grammar.encoding import read_text
from lexhorn.grammar.limits import MEGABYTE
from lexhorn.grammar.source import InputError, suggest

NO_MODEL = "none"
# What is said of one provider's model is not meant for another's, least of all an address or a key.
OF_ONE_PROVIDER = ("api_base", "key_variable", "input_price", "output_price")
Chosen = TypeVar("Chosen", bound=Choices)


@dataclass(frozen=True)
class Given:
    """One setting, for one role or for all, and where it was given."""

    role: str | None
    key: str
    value: Any
    place: str


def configured(
    models: Sequence[str] = (), addresses: Sequence[str] = (), environment: Mapping[str, str] = os.environ
) -> Settings | None:
    """`models` and `addresses` are the values of the flags. Nothing, where no role has a model."""
    flags = [*_from_flag("--model", "model", models), *_from_flag("--api-base", "api_base", addresses)]
    sources = [[*_from_file(environment)], [*_from_environment(environment)], flags]
    endpoints = {role: _built(Endpoint, chosen) for role in ROLES if (chosen := _chosen_for(role, sources))}
    if not endpoints:
        if addresses:
            raise InputError("--api-base says where a model is; name the model too, with --model NAME")
        return None
    limits = {given.key: given for source in sources for given in source if given.key in Limits.model_fields}
    return Settings(endpoints=endpoints, limits=_built(Limits, limits))


def _chosen_for(role: str, sources: Sequence[Sequence[Given]]) -> dict[str, Given]:
    chosen: dict[str, Given] = {}
    for source in sources:
        for scope in (None, role):
            layer = {given.key: given for given in source if given.role == scope and given.key in Endpoint.model_fields}
            if "model" in layer and "model" in chosen and _provider(layer["model"]) != _provider(chosen["model"]):
                chosen = {key: given for key, given in chosen.items() if key not in OF_ONE_PROVIDER}
            chosen |= layer
    return chosen if "model" in chosen and chosen["model"].value != NO_MODEL else {}


def _provider(model: Given) -> str:
    return str(model.value).partition("/")[0] if "/" in str(model.value) else "openai"


def _built(kind: type[Chosen], chosen: Mapping[str, Given]) -> Chosen:
    try:
        return kind.model_validate({key: given.value for key, given in chosen.items()})
    except ValidationError as error:
        # The value is left out: it may be a key, put in the wrong place.
        fault = error.errors()[0]
        key = str(fault["loc"][0])
        cause = re.sub(r"^(Value error, |Input |String )", "", fault["msg"])
        if key == "key_variable":
            cause = "is the name of an environment variable, such as MY_KEY, and not the key itself"
        raise InputError(f"{chosen[key].place}: {cause}") from None


def _role(name: str, place: str) -> str:
    role = {"defense": "defence", "formalizer": "formaliser"}.get(name.lower(), name.lower())
    if role not in ROLES:
        raise InputError(f"{place}: no role is called `{name[:40]}`; {suggest(role, ROLES)}")
    return role


def _from_flag(flag: str, key: str, values: Sequence[str]) -> Iterator[Given]:
    seen: dict[str | None, str] = {}
    for text in values:
        named = re.fullmatch(r"(\w*)=(.*)", text, re.DOTALL)
        role, value = (_role(named[1], flag), named[2]) if named else (None, text)
        if seen.setdefault(role, value) != value:
            raise InputError(f"{flag} is given twice for {f'the {role}' if role else 'every role'}")
        yield Given(role, key, value, flag)


def variable_for(key: str, role: str | None = None) -> str:
    stem = {"model": "MODEL", "api_base": "API_BASE"}.get(key, f"MODEL_{key.upper()}")
    return f"LEXHORN_{stem}_{role.upper()}" if role else f"LEXHORN_{stem}"


def _from_environment(environment: Mapping[str, str]) -> Iterator[Given]:
    known: dict[str, tuple[str | None, str]] = {variable_for(key): (None, key) for key in Limits.model_fields}
    known |= {variable_for(key, role): (role, key) for key in Endpoint.model_fields for role in (None, *ROLES)}
    for name, value in sorted(environment.items()):
        if value and name.startswith(SETTING_VARIABLES):
            meant = name.replace("DEFENSE", "DEFENCE").replace("FORMALIZER", "FORMALISER")
            if meant not in known:
                raise InputError(f"{name}: no such setting; {suggest(name, known, 'unset it')}")
            yield Given(*known[meant], value, name)


def _from_file(environment: Mapping[str, str]) -> Iterator[Given]:
    named = environment.get(FILE_VARIABLE)
    path = Path(named or FILE_NAME)
    if not named and not os.path.lexists(path):
        return
    text = read_text(path, MEGABYTE)
    try:
        tables = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        cause = "nested too deeply" if isinstance(error, RecursionError) else error
        raise InputError(f"{path}: not valid TOML: {cause}") from None
    for name, table in tables.items():
        if name != "models" or not isinstance(table, dict):
            raise InputError(f"{_place(path, text, None, name)}: settings belong in a [models] table")
        yield from _from_table(table, None, path, text)


def _from_table(table: Mapping[str, Any], role: str | None, path: Path, text: str) -> Iterator[Given]:
    keys = [*Endpoint.model_fields, *([] if role else Limits.model_fields)]
    for key, value in table.items():
        place = _place(path, text, role, key)
        if role is None and (isinstance(value, dict) or key in ROLES):
            yield from _from_table(
                value if isinstance(value, dict) else {"model": value}, _role(key, place), path, text
            )
        elif key in ("api_key", "key"):
            raise InputError(f"{place}: a key does not belong in a file; name its variable with key_variable")
        elif key in Limits.model_fields and role:
            raise InputError(f"{place}: is a limit on the whole case, so it belongs in [models]")
        elif key not in keys:
            raise InputError(f"{place}: no such setting; {suggest(key, [*keys, *ROLES], 'see the manual')}")
        elif isinstance(value, bool) and key != "replay":
            raise InputError(f"{place}: is not a setting that can be true or false")
        else:
            is_folder = key == "cache" and isinstance(value, str) and value not in ("", "off")
            yield Given(role, key, str(path.parent / os.path.expanduser(value)) if is_folder else value, place)


def _place(path: Path, text: str, role: str | None, key: str) -> str:
    """tomllib keeps no positions, so the key is looked for after its table's header."""
    start = max(0, text.find(f".{role}]")) if role else 0
    found = re.compile(rf"^[ \t]*(\[(models\.)?)?{re.escape(key)}[ \t]*[=\]]", re.MULTILINE).search(text, start)
    line = text.count("\n", 0, found.start()) + 1 if found else 0
    return f"{path}{f':{line}' if line else ''}: {f'{role}.' if role else ''}{key[:60]}"
