"""Describes the public surface of the installed `metier` as plain data, without loading a model.

tests/fixtures/release/*.json is what these functions returned for release 0.1.0 (f19db3c). The
tests compare today's description with it, so those files never change.
"""

import ast
import inspect
import json
from pathlib import Path
from typing import Literal, Unpack, get_args, get_origin

import typer

import metier

FIXTURES = Path(__file__).parents[1] / "fixtures" / "release"
UPPER_BOUNDS = ("maximum", "maxLength", "maxItems")
LOWER_BOUNDS = ("minimum", "minLength", "minItems")


def released(part):
    """One part of the release's surface, such as `routes` or `commands`."""
    return json.loads((FIXTURES / f"{part}.json").read_text("utf-8"))


def _add_fields(fields, path, schema, definitions, required=False, ancestors=()):
    """Flattens a JSON Schema into `fields`, with paths such as `reply.matches[].title`."""
    field = fields.setdefault(path, {})
    if required:
        field["required"] = True
    field |= {key: schema[key] for key in (*UPPER_BOUNDS, *LOWER_BOUNDS) if key in schema}
    if schema.get("default") is not None:
        field["default"] = schema["default"]
    if values := schema.get("enum", [schema["const"]] if "const" in schema else []):
        field["enum"] = sorted({*field.get("enum", ()), *values})
    if "type" in schema:
        field["types"] = sorted({*field.get("types", ()), schema["type"]})
    if (name := schema.get("$ref", "").rpartition("/")[2]) and name not in ancestors:
        _add_fields(fields, path, definitions[name], definitions, ancestors=(*ancestors, name))
    for variant in (*schema.get("anyOf", ()), *schema.get("oneOf", ()), *schema.get("allOf", ())):
        _add_fields(fields, path, variant, definitions, ancestors=ancestors)
    for name, child in schema.get("properties", {}).items():
        is_required = name in schema.get("required", ())
        _add_fields(fields, f"{path}.{name}", child, definitions, is_required, ancestors)
    for key, suffix in (("items", "[]"), ("additionalProperties", "{}")):
        if isinstance(schema.get(key), dict):
            _add_fields(fields, path + suffix, schema[key], definitions, ancestors=ancestors)


def routes(openapi):
    """For each route: its `request` and `reply` fields, and its successful `responses`."""
    described = {}
    for path, operations in openapi["paths"].items():
        for method, operation in operations.items():
            request, reply, responses = {}, {}, []

            def add(fields, name, schema, required=False):
                definitions = openapi["components"]["schemas"] | schema.get("$defs", {})
                _add_fields(fields, name, schema, definitions, required)

            for one in operation.get("parameters", ()):
                add(request, f"{one['in']}:{one['name']}", one["schema"], one.get("required"))
            for media_type, body in operation.get("requestBody", {}).get("content", {}).items():
                add(request, "json" if "json" in media_type else "form", body["schema"])
            for status, response in operation["responses"].items():
                content = response.get("content", {})
                if status.startswith("2"):
                    responses += [f"{status} {media_type}" for media_type in content] or [status]
                    if "application/json" in content:
                        add(reply, "reply", content["application/json"]["schema"])
            route = f"{method.upper()} {path}"
            described[route] = {"request": request, "reply": reply, "responses": responses}
    return described


def _choices(annotation):
    """The values of the `Literal`s in a type."""
    if get_origin(annotation) is Literal:
        return get_args(annotation)
    return [value for part in get_args(annotation) for value in _choices(part)]


def commands(command=None, name="metier"):
    """For each command: its flags by every spelling, and its arguments by position."""
    if command is None:
        from metier.cli import app

        command = typer.main.get_command(app)
    if children := getattr(command, "commands", None):
        described = {}
        for child_name, child in children.items():
            described |= commands(child, f"{name} {child_name}")
        return described
    parameters, position = {}, 0
    for parameter in command.params:
        about = {
            "required": parameter.required,
            "is_flag": getattr(parameter, "is_flag", False),
            "repeats": parameter.multiple or parameter.nargs == -1,
            "choices": sorted(_choices(parameter.type_descriptor.annotation)),
        }
        spellings = [*parameter.opts, *parameter.secondary_opts]
        if parameter.param_type_name == "argument":
            position += 1
            spellings = [f"argument {position}"]
        about = {key: value for key, value in about.items() if value}
        parameters |= dict.fromkeys(spellings, about)
    return {name: parameters}


def signature(function):
    """The parameters in order, as `name` or `name=default`, with `**options` spelled out."""
    positional, keywords = [], []
    for name, parameter in inspect.signature(function).parameters.items():
        if get_origin(parameter.annotation) is Unpack:
            keywords += [f"{key}=..." for key in get_args(parameter.annotation)[0].__annotations__]
        elif parameter.kind == parameter.VAR_KEYWORD:
            keywords.append("**")
        elif name != "self":
            text = name if parameter.default is parameter.empty else f"{name}={parameter.default!r}"
            (keywords if parameter.kind == parameter.KEYWORD_ONLY else positional).append(text)
    return {"positional": positional, "keywords": keywords}


def string_constants():
    """Every string literal in the package's source."""
    return {
        node.value
        for path in Path(metier.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    }
