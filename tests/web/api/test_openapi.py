"""The OpenAPI document describes every route, and the routes keep to it."""

import re
import subprocess
import sys
from pathlib import Path

import httpx
import schemathesis

from tests.support.server import GRADER, serve

CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_schema_conformance"
)


def test_every_route_is_described_and_on_the_readable_page(open_app, guest):
    document = guest.get("/api/v1/openapi.json").json
    schemathesis.openapi.from_dict(document).validate()
    routed = {
        re.sub(r"<(\w+)>", r"{\1}", rule.rule)
        for rule in open_app.url_map.iter_rules()
        if rule.rule.startswith("/api/")
    }
    assert routed - document["paths"].keys() == {"/api/v1/openapi.json", "/api/v1/docs"}
    page = guest.get("/api/v1/docs").text
    assert all(path in page for path in document["paths"])
    assert "//" not in "".join(re.findall(r'(?:src|href)="[^"]*', page))


def test_replies_about_every_kind_of_step_fit_their_schemas(open_app, guest):
    schema = schemathesis.openapi.from_wsgi("/api/v1/openapi.json", open_app)
    infinite = {"template": "cross-entropy", "given": {"p": [0.5, 0.5], "q": [1, 0]}}
    for body in ({"template": "every-kind"}, infinite):
        path = {"id": guest.post("/api/v1/problems", json=body).json["id"]}

        def call(method, suffix, path=path, **request):
            operation = schema[f"/api/v1/problems/{{id}}{suffix}"][method]
            reply = operation.Case(path_parameters=path, **request).call()
            assert reply.status_code == 200
            operation.validate_response(reply)
            return reply.json()

        call("GET", "")
        answers = {step["id"]: step["answer"] for step in call("GET", "/solution")["steps"]}
        call("POST", "/grade", body={"answers": answers})


def test_generated_requests_find_no_500_and_no_reply_outside_the_schema(tmp_path):
    with serve(tmp_path / "grader-data") as server:
        key = subprocess.check_output([*GRADER, "key", "create", "fuzzer"], text=True).strip()
        authorization = f"Bearer {key}"
        quiz = {"title": "Quiz", "problems": [{"template": "one-hot"}]}
        headers = {"Authorization": authorization}
        httpx.post(f"{server.url}/api/v1/quizzes", json=quiz, headers=headers).raise_for_status()
        run = subprocess.run(
            [
                *(Path(sys.executable).with_name("schemathesis"), "run"),
                f"{server.url}/api/v1/openapi.json",
                *("--header", f"Authorization: {authorization}", "--checks", CHECKS),
                *("--phases", "examples,fuzzing", "--max-examples", "10", "--seed", "1"),
                *("--suppress-health-check", "all"),
            ],
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )
        assert run.returncode == 0, run.stdout + server.output
