"""A line about each template. Validating the shipped ones to list them would take ten times as
long as reading them, and the test suite has done it already."""

from pathlib import Path
from typing import NamedTuple

from grader.bank.folders import TOPICS, is_template, own_folders, read_file, yaml_files
from grader.bank.yamlfile import Fault
from grader.resources import PROBLEM_BANK


class Listing(NamedTuple):
    id: str
    title: str
    topic: str
    difficulty: int
    practice: bool


def teaching_order(topics: list[str], topic: str, difficulty: int, id: str) -> tuple[int, int, str]:
    return topics.index(topic), difficulty, id


def catalogue() -> tuple[list[Listing], list[Fault]]:
    """The templates that load, and the faults of those that don't."""
    if own_folders():
        from grader.bank.loading import load_bank

        bank = load_bank()
        listed = [Listing(t.id, t.title, t.topic, t.difficulty, t.practice) for t in bank.values()]
        return listed, bank.faults
    topics = list(read_file(PROBLEM_BANK / f"{TOPICS}.yaml").data)
    listed = [_shipped(path) for path in yaml_files([PROBLEM_BANK]) if is_template(path)]
    return sorted(listed, key=lambda t: teaching_order(topics, t.topic, t.difficulty, t.id)), []


def _shipped(path: Path) -> Listing:
    data = read_file(path).data
    practice = data["practice"] == "true"
    return Listing(path.stem, data["title"], data["topic"], int(data["difficulty"]), practice)
