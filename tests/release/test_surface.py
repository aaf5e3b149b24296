"""What release 0.1.0 offered is still there. Additions pass; removals and narrowings fail."""

import pkgutil
from types import SimpleNamespace

import pytest
from release import surface
from release.surface import released

from metier.api.app import create_app
from metier.catalog import builtin
from metier.runtime.settings import Settings

ROUTES, COMMANDS, PYTHON, SETTINGS = map(released, ("routes", "commands", "python", "settings"))
# Reply fields that are null only for a request that the release refused.
NULL_FOR_NEW_REQUESTS = {("POST /skill-gap", "reply.from_occupation")}


@pytest.fixture(scope="module")
def routes():
    # Describing the routes takes the engine's settings and none of its models.
    return surface.routes(create_app(SimpleNamespace(settings=Settings())).openapi())


@pytest.fixture(scope="module")
def commands():
    return surface.commands()


@pytest.mark.parametrize("route", ROUTES)
def test_a_route_accepts_every_released_request(routes, route):
    before, now = ROUTES[route]["request"], routes[route]["request"]
    assert set(before) <= set(now)
    for path, field in now.items():
        if path not in before:
            parent = path.rpartition(".")[0]
            is_in_a_new_object = parent and parent not in before
            assert is_in_a_new_object or not field.get("required"), f"{path} is new and required"
            continue
        old = before[path]
        assert old.get("required") or not field.get("required"), f"{path} became required"
        assert set(old.get("types", ())) <= set(field.get("types", ())), path
        if "enum" in field:
            assert "enum" in old and set(old["enum"]) <= set(field["enum"]), path
        if "default" in old and "default" in field:
            assert field["default"] == old["default"], path
        for bound in field.keys() & surface.UPPER_BOUNDS:
            assert bound in old and field[bound] >= old[bound], f"{path}: {bound}"
        for bound in field.keys() & surface.LOWER_BOUNDS:
            assert bound in old and field[bound] <= old[bound], f"{path}: {bound}"


@pytest.mark.parametrize("route", ROUTES)
def test_a_route_keeps_its_reply_fields_and_no_enum_gains_a_value(routes, route):
    assert set(ROUTES[route]["responses"]) <= set(routes[route]["responses"])
    before, now = ROUTES[route]["reply"], routes[route]["reply"]
    assert set(before) <= set(now)
    for path, old in before.items():
        assert now[path].get("required") or not old.get("required"), f"{path} may now be absent"
        if "types" in old:
            new = {"null"} if (route, path) in NULL_FOR_NEW_REQUESTS else set()
            assert set(now[path]["types"]) <= set(old["types"]) | new, path
        if "enum" in old:
            assert now[path].get("enum") == old["enum"], path


def test_every_error_code_is_still_in_the_source():
    # test_released_client.py provokes the common ones, and checks their statuses too.
    assert set(released("error_codes")) - surface.string_constants() == set()


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_keeps_its_flags_and_arguments(commands, command):
    before, now = COMMANDS[command], commands[command]
    assert set(before) <= set(now)
    for name, old in before.items():
        assert now[name].get("is_flag") == old.get("is_flag"), name
        assert now[name].get("repeats") or not old.get("repeats"), name
        if "choices" in now[name]:
            assert "choices" in old and set(old["choices"]) <= set(now[name]["choices"]), name
    # A flag with two spellings has one description, and either spelling satisfies it.
    were_required = {id(now[name]) for name, old in before.items() if old.get("required")}
    for name, parameter in now.items():
        assert not parameter.get("required") or id(parameter) in were_required, name


@pytest.mark.parametrize("name", SETTINGS)
def test_a_setting_is_read_from_its_variable_and_its_keyword(name, monkeypatch):
    variable, values = SETTINGS[name]["variable"], SETTINGS[name]["values"]
    monkeypatch.delenv(variable, raising=False)
    by_keyword = [Settings(**{name: value}) for value in values]
    default = Settings()
    assert any(settings != default for settings in by_keyword)
    for value, expected in zip(values, by_keyword, strict=True):
        monkeypatch.setenv(variable, value)
        assert Settings() == expected


@pytest.mark.parametrize("name", PYTHON)
def test_a_python_name_takes_every_released_call(name):
    found = pkgutil.resolve_name(name)
    if not (before := PYTHON[name]):
        return  # a type alias, which only has to exist
    now = surface.signature(found)
    old, new = (
        dict(one.partition("=")[::2] for one in (*parts["positional"], *parts["keywords"]))
        for parts in (before, now)
    )
    count = len(before["positional"])
    assert list(new)[:count] == list(old)[:count] and len(now["positional"]) >= count
    assert set(old) <= set(new)
    for parameter, default in new.items():
        if parameter not in old:
            assert default or parameter == "**", f"{parameter} is new and has no default"
        elif old[parameter]:
            # An option's default is the HTTP field's, which the signature shows as "...".
            assert default == old[parameter] or (default and "..." in (default, old[parameter]))


def test_built_in_occupations_keep_their_ids_and_isco_codes():
    before = {(id, code) for code, ids in released("builtin_occupations").items() for id in ids}
    assert before - {(one.id, one.isco08) for one in builtin.load().occupations} == set()


def test_built_in_skills_keep_their_ids():
    assert set(released("builtin_skills")) - {one.id for one in builtin.load().skills} == set()
