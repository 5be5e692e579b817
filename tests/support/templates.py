"""Small templates for tests of the engine."""

from functools import cache
from textwrap import dedent

import grader
from grader.bank import parse_template

PAIR = "{p: {distribution: {classes: 2..4}}, q: {distribution: {like: p}}}"


def template(steps, given=PAIR, extra=""):
    head = f"title: Test\ntopic: entropy\nstatement: Test.\ngiven: {given}\n"
    return parse_template(f"{head}{dedent(extra)}\nsteps:\n{dedent(steps)}", "test")


@cache
def shipped(id):
    return grader.load_bank([], only=id)[id]


def pinned(id, unit="nats", **given):
    return grader.generate(shipped(id), seed=0, unit=unit, given=given)


def verdict(problem, step, text, **earlier):
    return grader.grade(problem, {**earlier, step: text}).steps[step]
