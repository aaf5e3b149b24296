"""A typed client for a Metier server."""

import re
from functools import cache
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import quote

import httpx
from pydantic import TypeAdapter
from pydantic_core import SchemaValidator

from metier import results as rs
from metier.catalog_methods import Correcting, Rewrite
from metier.errors import MetierError
from metier.methods import Call, Methods
from metier.schemas.base import Mode, Request
from metier.schemas.catalogs import CatalogContent, CorrectionsChange, RestoreRequest

T = TypeVar("T")
R = TypeVar("R", bound=Request)


def _with_open_enums(schema: Any) -> Any:
    """A pydantic schema in which every list of allowed texts takes any text."""
    if isinstance(schema, list):
        return [_with_open_enums(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    if schema.get("type") == "literal":
        return {"type": "str"}
    return {key: _with_open_enums(part) for key, part in schema.items()}


@cache
def _reader(reply: type) -> SchemaValidator:
    """Reads a reply, also one of a newer server with more fields and enum values."""
    return SchemaValidator(_with_open_enums(TypeAdapter(reply).core_schema))


def _error(response: httpx.Response) -> MetierError:
    try:
        problem = response.json()
        return MetierError(
            problem["code"],
            problem["detail"],
            status=response.status_code,
            field=problem.get("field"),
        )
    except (ValueError, KeyError, TypeError):
        detail = f"This {response.status_code} does not come from Metier. Check the address."
        return MetierError("bad_reply", detail, status=response.status_code)


def _segment(name: str) -> str:
    """A name as one part of a path. A dot is escaped too, so that ".." stays a name."""
    return quote(name, safe="").replace(".", "%2E") or "%20"


def _catalog_path(name: str) -> str:
    return f"/catalogs/{_segment(name)}"


class Client(Methods):
    """Raises `MetierError` for a refusal, and httpx's errors if the server is not reached."""

    def __init__(
        self,
        base_url: str = "http://127.0.0.1:8000",
        *,
        api_key: str | None = None,
        timeout: float | None = 600,
    ) -> None:
        headers = {"Authorization": f"Bearer {api_key}"} if api_key else {}
        self._http = httpx.Client(base_url=base_url, headers=headers, timeout=timeout)

    def _request(self, method: str, path: str, if_match: str | None = None, **parts: Any) -> bytes:
        headers = {} if if_match is None else {"If-Match": if_match}
        response = self._http.request(method, path, headers=headers, **parts)
        if not response.is_success:
            raise _error(response)
        return response.content

    def _read(self, reply: type[T], method: str, path: str, **parts: Any) -> T:
        parsed: T = _reader(reply).validate_json(self._request(method, path, **parts))  # type: ignore[arg-type]
        return parsed

    def _send(self, call: Call[R, T], request: R) -> T:
        method, path = call.route.split()
        fields = request.model_dump(mode="json", exclude_none=True, exclude_unset=True)
        path = re.sub(r"{(\w+)}", lambda part: _segment(fields.pop(part[1])), path)
        return self._read(
            call.reply, method, path, **{"params" if method == "GET" else "json": fields}
        )

    def _write(
        self,
        name: str,
        content: Rewrite,
        mode: Mode,
        if_match: str | None,
    ) -> rs.CatalogInfo:
        path, parts = _catalog_path(name), {"params": {"mode": mode}, "if_match": if_match}
        if isinstance(content, tuple):
            file, options = content
            form = options.model_dump(exclude_defaults=True)
            return self._upload(rs.CatalogInfo, "PUT", path, file, data=form, **parts)
        method = "PUT" if isinstance(content, CatalogContent) else "PATCH"
        if isinstance(content, RestoreRequest):
            method, path = "POST", f"{path}/restore"
        return self._read(
            rs.CatalogInfo, method, path, json=content.model_dump(mode="json"), **parts
        )

    def _upload(self, reply: type[T], method: str, path: str, file: Path, **parts: Any) -> T:
        with file.open("rb") as opened:
            return self._read(reply, method, path, files={"file": (file.name, opened)}, **parts)

    def _correct(self, name: str, content: Correcting, if_match: str | None) -> rs.Corrections:
        path = f"{_catalog_path(name)}/corrections"
        if isinstance(content, CorrectionsChange):
            body = content.model_dump(mode="json")
            return self._read(rs.Corrections, "PATCH", path, json=body, if_match=if_match)
        file, columns = content
        form = columns.model_dump(exclude_defaults=True)
        form["context_column"] = form.pop("context_columns", [])
        return self._upload(rs.Corrections, "PATCH", path, file, data=form, if_match=if_match)

    def corrections(self, name: str) -> rs.Corrections:
        return self._read(rs.Corrections, "GET", f"{_catalog_path(name)}/corrections")

    def catalog_versions(self, name: str) -> list[rs.SavedVersion]:
        return self._read(rs.CatalogVersions, "GET", f"{_catalog_path(name)}/versions").versions

    def delete_catalog(self, name: str, *, if_match: str | None = None) -> None:
        self._request("DELETE", _catalog_path(name), if_match)

    def catalogs(self) -> list[rs.CatalogInfo]:
        return self._read(rs.Catalogs, "GET", "/catalogs").catalogs

    def catalog(self, name: str) -> rs.CatalogInfo:
        return self._read(rs.CatalogInfo, "GET", _catalog_path(name))

    def catalog_rows(self, name: str) -> rs.CatalogRows:
        return self._read(rs.CatalogRows, "GET", f"{_catalog_path(name)}/rows")

    def info(self) -> rs.Info:
        return self._read(rs.Info, "GET", "/info")

    def close(self) -> None:
        self._http.close()
