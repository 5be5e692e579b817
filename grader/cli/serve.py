"""`grader serve`: the site and the API on a production server."""

import gc
import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from contextlib import suppress
from importlib import import_module

import click
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from grader.errors import InputError
from grader.web import background, teach
from grader.web.app import create_app
from grader.web.gateway import Gateway
from grader.web.gateway.backlog import Backlog
from grader.web.heartbeat import Heartbeat
from grader.web.services import services

CONNECTIONS_PER_WORKER = 16_384
# A thread that holds the database's write lock must not wait Python's usual 5 ms for its turn.
SWITCH_SECONDS = 0.0005
SECONDS_TO_FINISH = 10


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(1, 65535))
@click.option(
    "--workers",
    type=click.IntRange(1, 64),
    default=min(os.cpu_count() or 1, 4),
    help="Worker processes.  [default: one a core, up to 4]",
)
def serve_command(host: str, port: int, workers: int) -> None:
    """Run the site and the API."""
    address = _free_address(host, port)
    _prepare(f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}")
    _allow_many_connections()
    # There is no access log: sign-in links carry their secret in the address.
    Granian(
        f"{__name__}:worker_app",
        factory=True,
        address=address,
        port=port,
        interface=Interfaces.ASGI,
        # While granian waits to see which version a client speaks, no time limit applies.
        http=HTTPModes.http1,
        websockets=False,
        workers=workers,
        backlog=4096,
        # Past this granian would delay and refuse requests blindly, answers among them.
        backpressure=CONNECTIONS_PER_WORKER,
        respawn_failed_workers=True,
        workers_kill_timeout=SECONDS_TO_FINISH,
        log_level=LogLevels.error,
    ).serve()


def _free_address(host: str, port: int) -> str:
    """The host's numeric address. granian alone would share a port with another of its kind."""
    try:
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        with socket.create_server(address, family=family):
            return str(address[0])
    except (OSError, UnicodeError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise InputError(
            f"Can't listen on {host}, port {port}: {cause}. Choose another --port or --host."
        ) from error


def _prepare(url: str) -> None:
    """Migrates the database and makes its secrets, once, before any worker starts."""
    app = create_app()
    site = services(app)
    for fault in site.bank.faults:
        click.echo(f"Left out of the bank: {fault}", err=True)
    click.echo(f"Serving on {url} (Ctrl+C stops it)")
    teach.on_start(app, site.settings.public_url or url)
    site.database.close()


def _allow_many_connections() -> None:
    """Each takes a file, and systemd and most shells start a process with a limit of 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = CONNECTIONS_PER_WORKER
        with suppress(ValueError):  # macOS has a lower limit than the one it reports.
            allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))


def _stop_with_main_process() -> None:
    """A worker whose main process was killed would otherwise hold the port for good."""
    main, first_parent = multiprocessing.parent_process(), os.getppid()
    assert main is not None
    # The first test alone waits for the younger workers too, which inherit the pipe it watches.
    while main.is_alive() and os.getppid() == first_parent:
        time.sleep(0.2)
    os.kill(os.getpid(), signal.SIGTERM)
    time.sleep(SECONDS_TO_FINISH)
    os._exit(1)


def worker_app() -> Gateway:
    threading.Thread(target=_stop_with_main_process, name="watch", daemon=True).start()
    app = create_app()
    # Loaded now, so that a class which arrives all at once does not queue behind them.
    import_module("grader.formula.exact")
    for page in app.jinja_env.list_templates(extensions=["html"]):
        app.jinja_env.get_template(page)
    gc.freeze()  # The collector need not walk the bank and the libraries again and again.
    sys.setswitchinterval(SWITCH_SECONDS)
    backlog = Backlog()
    heartbeat = Heartbeat(services(app).database, backlog)
    heartbeat.start()
    background.start(app)
    return Gateway(app, backlog, on_stop=heartbeat.stop)
