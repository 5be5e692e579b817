import os
import subprocess

from tests.support.server import GRADER


def test_redirected_output_loses_no_sign_to_a_windows_code_page():
    def listing(encoding):
        environment = os.environ | {"PYTHONIOENCODING": encoding}
        return subprocess.check_output([*GRADER, "list"], env=environment)

    assert listing("cp1252") == listing("utf-8")
