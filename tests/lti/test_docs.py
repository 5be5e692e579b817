"""The commands in the manual work as written."""

import csv
import os
import re
import shlex
import subprocess
from pathlib import Path

import httpx

from tests.support.linked import grader_lti
from tests.support.server import GRADER

DOCS = Path(__file__).parents[2] / "docs"


def commands_in(page):
    return re.findall(r"```sh\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)


def test_the_recipe_for_an_lms_without_lti(served, tmp_path):
    grader = f'grader() {{ {shlex.join(GRADER)} "$@"; }}\n'
    output = subprocess.run(
        ["bash", "-euo", "pipefail", "-c", grader + "".join(commands_in("lms-without-lti.md"))],
        env=os.environ | {"GRADER_PUBLIC_URL": served, "no_proxy": "*"},
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    ).stdout
    assert "Week 3" in httpx.get(output.split()[0], trust_env=False, timeout=60).text
    assert '"tries_left": 2' in output and '"open": false' in output
    (row,) = csv.DictReader((tmp_path / "grades.csv").read_text().splitlines())
    assert (row["student"], row["points"], row["max_points"]) == ("s1024", "0", "2")
    assert (tmp_path / "for-moodle.csv").read_text().startswith("Name,ID number")


def test_the_commands_that_connect_an_lms():
    for command in commands_in("lti.md"):
        assert grader_lti(*shlex.split(command.replace("\\\n", ""))[2:]).exit_code == 0
    assert grader_lti("list").stdout == "https://moodle.example.edu  AbC123  4\n"
