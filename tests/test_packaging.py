"""The wheel, installed into a new environment outside the checkout, does the main job."""

import doctest
import os
import subprocess
import sys
import venv
from pathlib import Path

import httpx
import pytest

from tests.support.server import serve

ROOT = Path(__file__).parents[1]


def test_the_python_examples_run():
    outcome = doctest.testfile(
        str(ROOT / "docs/python.md"), module_relative=False, encoding="utf-8"
    )
    assert outcome.attempted > 5
    assert not outcome.failed


@pytest.mark.skipif(os.environ.get("CI") != "true", reason="downloads packages: set CI=true")
def test_the_installed_wheel_serves_and_marks(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    subprocess.run([sys.executable, "-m", "build", "--wheel", "-o", tmp_path, ROOT], check=True)
    (wheel,) = tmp_path.glob("*.whl")
    venv.create(tmp_path / "env")
    install = ["--python", tmp_path / "env/bin/python", "install", "-c", ROOT / "constraints.txt"]
    subprocess.run([sys.executable, "-m", "pip", *install, "--no-compile", wheel], check=True)

    with (
        serve(tmp_path / "data", command=[tmp_path / "env/bin/grader"]) as server,
        httpx.Client(
            base_url=server.url, trust_env=False, follow_redirects=True, timeout=60
        ) as site,
    ):
        given = {"p": [0.7, 0.3], "q": [0.2, 0.8]}
        problem = site.post("/api/v1/problems", json={"template": "mismatched", "given": given})
        path = f"/api/v1/problems/{problem.json()['id']}"
        report = site.post(f"{path}/grade", json={"answers": {"cross_entropy": "1.0345"}}).json()
        assert report["steps"][1]["mistakes"] == ["swapped"]
        assert site.get(f"{path}/solution").json()["steps"][1]["answer"] == "1.1935"
        for page in ("/", "/practice/mismatched", "/help/typing", "/calculator", "/api/v1/docs"):
            assert site.get(page).status_code == 200
