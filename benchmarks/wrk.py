"""Sending distinct requests with wrk, and the bare Flask echo that servers are compared with."""

import json
import re
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import httpx
from flask import Flask, request

from tests.support.server import free_port

CONNECTIONS = 16

# Each line of the file is a path, a tab and a body.
SCRIPT = """
local requests, sent = {}, 0
function init(args)
  for line in io.lines(args[1]) do
    requests[#requests + 1] = wrk.format("POST", line:match("^[^\\t]*"), nil, line:match("\\t(.*)"))
  end
end
function request()
  sent = sent % #requests + 1
  return requests[sent]
end
function done(summary, latency)
  local errors = summary.errors
  print("RESULT", summary.requests, summary.duration,
        latency:percentile(50), latency:percentile(99),
        errors.status + errors.timeout + errors.read + errors.write + errors.connect)
end
"""

echo = Flask(__name__)
echo.add_url_rule("/", "echo", lambda: request.get_json(), methods=["POST"])


class Load(NamedTuple):
    requests: int
    rate: float
    p50_ms: float
    p99_ms: float


def post_rate(url, requests, headers=None, seconds=5):
    """Posts `(path, JSON body)` pairs in turn, going round again if they run out."""
    with TemporaryDirectory() as folder:
        script, lines = Path(folder, "post.lua"), Path(folder, "requests")
        script.write_text(SCRIPT)
        lines.write_text("".join(f"{path}\t{json.dumps(body)}\n" for path, body in requests))
        command = ["wrk", "-t1", f"-c{CONNECTIONS}", f"-d{seconds}s", "--timeout=30s", "-s", script]
        for name, value in {"Content-Type": "application/json", **(headers or {})}.items():
            command += ["-H", f"{name}: {value}"]
        output = subprocess.check_output([*command, url, "--", lines], text=True)
    count, microseconds, p50, p99, errors = map(float, re.search("RESULT(.*)", output)[1].split())
    if errors:
        raise RuntimeError(f"{errors:.0f} requests failed:\n{output}")
    return Load(int(count), count / microseconds * 1e6, p50 / 1000, p99 / 1000)


def echo_rate():
    """Requests a second for a JSON echo under gunicorn with two workers."""
    address = f"127.0.0.1:{free_port()}"
    command = [sys.executable, "-m", "gunicorn", "-w2", "-b", address, "benchmarks.wrk:echo"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as server:
        try:
            for _ in range(300):
                with suppress(httpx.TransportError):
                    httpx.post(f"http://{address}", json={}, trust_env=False)
                    break
                time.sleep(0.1)
            return post_rate(f"http://{address}", [("/", {"answers": {"kl": "0.1"}})]).rate
        finally:
            server.terminate()
