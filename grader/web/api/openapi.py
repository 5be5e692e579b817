"""The OpenAPI 3.1 document, from the same declarations that validate requests."""

import re
from collections.abc import Iterable, Mapping
from http import HTTPStatus
from importlib.metadata import version
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import JsonSchemaMode

from grader.web.api.endpoints import API_PREFIX, MAX_BODY_BYTES, ApiBlueprint, Operation
from grader.web.errors import PROBLEM_JSON, Refusal

Json = dict[str, Any]

_DESCRIPTION = """\
JSON in and out. Statements, prompts, hints and feedback are Markdown with LaTeX between dollar
signs. Parameters are exact strings such as `"0.65"` or `"1/3"`; JSON numbers are taken too, as the
decimals they spell. Computed values are JSON numbers, and infinity is `"inf"`. Errors are RFC 9457
problem documents whose `detail` names the field and the cause."""

_ANY_ROUTE = {503: "The server is busy, or the database can't be used just now."}
_OPEN_ROUTE = {401: "This site has closed anonymous practice."}
_KEYED_ROUTE = {401: "The key is missing or unknown."}
_WITH_PARAMETERS = {404: "Nothing has this id."}
_WITH_BODY = {
    400: "The body is not JSON.",
    408: "The body did not arrive in time.",
    413: f"The body is over {MAX_BODY_BYTES // 1024} KiB.",
    422: "A field is missing or wrong.",
}


def openapi_document(blueprints: Iterable[ApiBlueprint], root: str = "") -> Json:
    routes = [(bool(b.authenticate), each) for b in blueprints for each in b.operations]
    schemas, components = _schemas([operation for _, operation in routes])
    paths: Json = {}
    for keyed, operation in routes:
        methods = paths.setdefault(API_PREFIX + operation.path, {})
        methods[operation.method.lower()] = _describe(operation, keyed, schemas)
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Entropy Grader",
            "version": version("entropy-grader"),
            "description": _DESCRIPTION,
        },
        "servers": [{"url": root or "/"}],
        "paths": paths,
        "components": {
            "schemas": components,
            "securitySchemes": {"key": {"type": "http", "scheme": "bearer"}},
        },
    }


def _schemas(operations: list[Operation]) -> tuple[dict[Any, Json], Json]:
    """The schema of each body and reply by its type, and the components that they refer to."""
    modes: dict[Any, JsonSchemaMode] = {Refusal: "serialization"}
    for operation in operations:
        if operation.body:
            modes[operation.body] = "validation"
        if operation.media_type == "application/json":
            modes[operation.reply] = "serialization"
    schemas, definitions = TypeAdapter.json_schemas(
        [(type_, mode, TypeAdapter(type_)) for type_, mode in modes.items()],
        ref_template="#/components/schemas/{model}",
    )
    return {type_: schema for (type_, _), schema in schemas.items()}, definitions["$defs"]


def _describe(operation: Operation, keyed: bool, schemas: Mapping[Any, Json]) -> Json:
    summary, _, details = operation.description.partition("\n\n")
    in_path = re.findall(r"\{(\w+)\}", operation.path)
    text = {"type": "string"}
    described: Json = {
        "operationId": operation.name,
        "summary": " ".join(summary.split()),
        "description": details,
        "tags": ["With a key" if keyed else "Open"],
        "security": [{"key": []}] if keyed else [],
        "parameters": [
            *({"name": name, "in": "path", "required": True, "schema": text} for name in in_path),
            *(
                {"name": name, "in": "header", "description": meaning, "schema": text}
                for name, meaning in operation.headers.items()
            ),
        ],
    }
    errors = _ANY_ROUTE | (_KEYED_ROUTE if keyed else _OPEN_ROUTE)
    if in_path:
        errors |= _WITH_PARAMETERS
    if operation.body:
        errors |= _WITH_BODY
        content = {"application/json": {"schema": schemas[operation.body]}}
        required = any(field.is_required() for field in operation.body.model_fields.values())
        described["requestBody"] = {"required": required, "content": content}
    reply = {operation.media_type: {"schema": schemas.get(operation.reply, text)}}
    refusal = {PROBLEM_JSON: {"schema": schemas[Refusal]}}
    described["responses"] = {
        str(operation.status): {
            "description": HTTPStatus(operation.status).phrase,
            "content": reply,
        },
        **{
            str(status): {"description": cause, "content": refusal}
            for status, cause in sorted({**errors, **operation.errors}.items())
        },
    }
    return described
