"""A signed-in student's practice: their progress, and what their instructor can learn from it."""

import hashlib

from pydantic_core import to_json
from sqlalchemy import select

from grader.courses import clock
from grader.courses.attempts import Answers, answers_json
from grader.courses.members import Member
from grader.courses.verdicts import verdicts_of
from grader.marking import Report
from grader.problems import Problem
from grader.store import Database
from grader.store.tables.quizzes import practice_progress, practice_records


def load_progress(database: Database, student: Member) -> str:
    query = select(practice_progress.c.progress).filter_by(member_id=student.id)
    with database.read() as connection:
        return connection.scalar(query) or ""


def save_progress(database: Database, student: Member, progress: str) -> None:
    upsert = database.insert(practice_progress).on_conflict_do_update(
        index_elements=["member_id"], set_={"progress": progress}
    )
    with database.write() as connection:
        connection.execute(upsert, {"member_id": student.id, "progress": progress})


def record_practice(
    database: Database, student: Member, problem: Problem, answers: Answers, report: Report
) -> None:
    """Keeps the first marked answer to a problem: later ones have had the feedback's help."""
    if not report.readable or all(step.status == "blank" for step in report.steps.values()):
        return
    template, variant = problem.template, problem.variant.to_json()
    row = {
        "member_id": student.id,
        "digest": hashlib.sha256(f"{template.version}{variant}".encode()).hexdigest()[:24],
        "template_id": template.id,
        "version": template.version,
        "created_at": clock.now(),
        "score": report.score,
        "variant": variant,
        "answers": answers_json(answers),
        "report": to_json(verdicts_of(report)).decode(),
    }
    with database.write() as connection:
        connection.execute(database.insert(practice_records).on_conflict_do_nothing(), row)
