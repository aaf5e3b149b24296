"""Adds what recruiters need to the API description: examples, and the fields in plain sight."""

from typing import Any

from fastapi import FastAPI

from metier.api.gate import OPEN_PATHS

# The link is relative, so that it holds behind a proxy's prefix.
DESCRIPTION = """\
**Not a developer? [Open the recruiter's page](ui)** for titles, ads and spreadsheets, without JSON.

Metier tells you what a job is: which titles mean the same, which occupation it is, which skills it
needs, and whether a German ad offers an apprenticeship.

**To try it,** open a line below, choose an example or type your own text, and press *Execute*.
For a whole Excel sheet, use `/enrich`. Nothing leaves this server unless you set `rerank`.
"""


def _field_table(schema: dict[str, Any]) -> str:
    """Swagger UI hides the descriptions behind a tab, where a recruiter would not look."""
    required = schema.get("required", ())
    fields = sorted(schema["properties"].items(), key=lambda field: field[0] not in required)
    rows = (
        f"| `{name}` | {' '.join(about.get('description', '').split())} |" for name, about in fields
    )
    return "\n\n| Field | Meaning |\n|---|---|\n" + "\n".join(rows)


def describe(app: FastAPI, with_keys: bool) -> dict[str, Any]:
    """The OpenAPI document, made once."""
    if app.openapi_schema:
        return app.openapi_schema
    document = FastAPI.openapi(app)
    for path, operations in document["paths"].items():
        for operation in operations.values():
            if with_keys and path not in OPEN_PATHS:
                operation["security"] = [{"key": []}]
            if body := operation.get("requestBody", {}).get("content", {}).get("application/json"):
                name = body["schema"].get("$ref", "").rpartition("/")[2]
                schema = document["components"]["schemas"].get(name, body["schema"])
                operation["description"] = operation.get("description", "") + _field_table(schema)
                # Swagger UI offers the first kind of body, and FastAPI puts JSON there.
                content = operation["requestBody"]["content"]
                if "text/plain" in content:
                    content["application/json"] = content.pop("application/json")
    if with_keys:
        document["components"]["securitySchemes"] = {"key": {"type": "http", "scheme": "bearer"}}
    return document
