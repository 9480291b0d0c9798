"""The commands, routes, messages and error codes as lines of text."""

import ast
import json
from pathlib import Path

import typer
from msgspec.structs import asdict

import holecard
from holecard.cli.parsing import build_app
from holecard.history.exports import FORMATS
from holecard.server.app import ROUTES
from holecard.server.limits import Limits
from holecard.table.games import GAMES
from holecard.table.presets import preset
from holecard.wire.schema import json_schema

_SENT_BY_CALLERS = ("Command", "NewTable", "NewTournament", "NewLink", "NewMerge", "Claim")


def commands():
    root = typer.main.get_command(build_app())
    yield from _command("holecard", root)
    for name, command in root.commands.items():
        yield from _command(f"holecard {name}", command)


def _command(title, command):
    yield title
    arguments = [one for one in command.params if one.param_type_name == "argument"]
    for one in command.params:
        for name in [f"argument {arguments.index(one) + 1}"] if one in arguments else one.opts:
            yield from (f"{title} {name} {fact}" for fact in _facts(one))
            if one.required:
                yield f"{title} needs {name}"


def _facts(one):
    if getattr(one, "is_flag", False):
        yield "is a flag"
    else:
        yield from (f"takes {kind}" for kind in getattr(one.type, "choices", [one.type.name]))
    facts = {
        "may be repeated": one.multiple or one.nargs != 1,
        f"is by default {one.default}": one.default not in (None, False, ""),
        f"may be ${one.envvar}": one.envvar,
    }
    yield from (fact for fact, holds in facts.items() if holds)


def choices():
    """The words that flags and messages take, and what each preset means."""
    yield from (f"--limit {name}" for name in sorted(Limits.__struct_fields__))
    yield from (f"--format {known.name}, or {file}" for file, known in sorted(FORMATS.items()))
    for game in GAMES:
        yield from (f"{game} bot {kind}" for kind in GAMES[game].bots)
        for name in GAMES[game].presets:
            setup = preset(game, name)
            values = asdict(setup.rules) | asdict(setup.settings)
            yield from (f"{game} {name}: {key} = {values[key]}" for key in sorted(values))


def routes():
    for route in sorted(ROUTES, key=lambda route: route.path):
        for method in sorted(set(getattr(route, "methods", ["WS"])) - {"HEAD"}):
            yield f"{method:<4} {route.path}"


def messages():
    """The JSON Schema."""
    for name, shape in json_schema()["$defs"].items():
        yield name
        for field, kind in shape.get("properties", {}).items():
            yield from (f"{name}.{field}: {fact}" for fact in _kinds(kind))
        for field in shape.get("required", ()):
            is_demand = name.endswith(_SENT_BY_CALLERS)
            yield f"{name} needs {field}" if is_demand else f"{name} always has {field}"
        for choice in shape.get("oneOf") or shape.get("anyOf") or ():
            yield from (f"{name} may be {fact}" for fact in _kinds(choice))


def _kinds(schema):
    rest = {key: value for key, value in schema.items() if key != "discriminator"}
    if choices := rest.pop("anyOf", None):
        yield from (kind for choice in choices for kind in _kinds(choice))
    elif "enum" in rest:
        yield from map(json.dumps, rest.pop("enum"))
    elif isinstance(rest.get("items"), dict):
        holder = rest.pop("type")
        yield from (f"{holder} of {kind}" for kind in _kinds(rest.pop("items")))
    else:
        yield rest.pop("$ref", "").rpartition("/")[2] or rest.pop("type", "any")
    yield from (f"{key} {json.dumps(value)}" for key, value in rest.items())


def error_codes():
    """The first argument of every call that makes one of our errors."""
    nodes = [
        node
        for file in Path(holecard.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
    ]
    classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
    errors = {"HolecardError"}
    while heirs := {c.name for c in classes if errors & set(map(ast.unparse, c.bases))} - errors:
        errors |= heirs
    calls = [n for n in nodes if isinstance(n, ast.Call) and getattr(n.func, "id", "") in errors]
    codes = [call.args[0] for call in calls if call.args]
    return sorted({code.value for code in codes if isinstance(code, ast.Constant)})
