"""A throwaway PostgreSQL cluster, reached through a socket in its own folder."""

import os
import shutil
import subprocess
import time
import uuid
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest


def find_programs():
    """The folder of PostgreSQL's server programs, which Debian keeps off the PATH."""
    installed = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
    initdb = shutil.which("initdb", path=os.pathsep.join([*installed, os.environ["PATH"]]))
    return initdb and Path(initdb).parent


class Cluster:
    def __init__(self, programs, folder):
        self._programs, self._folder = programs, folder
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(folder, self._user)
        self._run("initdb", "--username=grader", "--auth=trust", "--encoding=UTF8", "--no-sync")

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", self._folder / "data", *arguments]
        subprocess.run(command, check=True, capture_output=True, user=self._user, cwd=self._folder)

    def start(self):
        options = f"-c listen_addresses='' -c unix_socket_directories={self._folder}"
        self._run("pg_ctl", "start", "--log", self._folder / "log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--mode=immediate")

    def new_database(self, encoding="UTF8"):
        """The URL of a new, empty database."""
        import psycopg

        name = f"test_{uuid.uuid4().hex}"
        address = f"postgresql://grader@/{{}}?host={self._folder}"
        with psycopg.connect(address.format("postgres"), autocommit=True) as connection:
            connection.execute(
                f"CREATE DATABASE {name} ENCODING {encoding} LOCALE 'C' TEMPLATE template0"
            )
        return address.format(name)

    @contextmanager
    def pooled(self, url, program):
        """The URL of that database through PgBouncer, which lends a connection by transaction."""
        settings, socket = self._folder / "pgbouncer.ini", self._folder / ".s.PGSQL.6432"
        settings.write_text(
            f"[databases]\n* = host={self._folder} user=grader\n"
            f"[pgbouncer]\nunix_socket_dir = {self._folder}\nlisten_port = 6432\n"
            "auth_type = any\npool_mode = transaction\nserver_round_robin = 1\n"
        )
        with subprocess.Popen([program, "--quiet", settings], user=self._user) as pooler:
            try:
                while not socket.exists() and pooler.poll() is None:
                    time.sleep(0.05)
                yield f"{url}&port=6432"
            finally:
                pooler.terminate()


@contextmanager
def running_cluster(programs):
    with TemporaryDirectory(prefix="grader-pg-") as folder:
        cluster = Cluster(programs, Path(folder))
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.stop()


def _needed(found, name):
    if not found:
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop(f"{name} is not installed")
    return found


@pytest.fixture(scope="session")
def postgres():
    with running_cluster(_needed(find_programs(), "PostgreSQL's server")) as cluster:
        yield cluster


@pytest.fixture
def pooled_url(postgres):
    path = os.pathsep.join([os.environ["PATH"], "/usr/sbin"])
    program = _needed(shutil.which("pgbouncer", path=path), "PgBouncer")
    with postgres.pooled(postgres.new_database(), program) as url:
        yield url


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    """Runs a test on each database. None stands for SQLite."""
    return request.getfixturevalue("postgres").new_database() if request.param != "sqlite" else None
