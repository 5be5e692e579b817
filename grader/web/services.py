"""What request code needs of the running site."""

from dataclasses import dataclass, field
from typing import Self

from flask import Flask, current_app

from grader.bank import Bank, load_bank
from grader.problems import ProblemIds
from grader.settings import Settings
from grader.store import Archive, Database, open_database
from grader.web.policy import PracticePolicy


@dataclass
class Services:
    settings: Settings
    bank: Bank
    database: Database
    archive: Archive
    ids: ProblemIds
    policy: PracticePolicy = field(default_factory=PracticePolicy)

    @classmethod
    def open(cls, settings: Settings) -> Self:
        bank = load_bank()
        database = open_database(settings)
        archive = Archive(database, bank.values())
        ids = ProblemIds(database.secret(ProblemIds.SECRET), archive.find)
        return cls(settings, bank, database, archive, ids)


def services(app: Flask = current_app) -> Services:
    found: Services = app.extensions["grader"]
    return found
