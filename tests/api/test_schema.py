import subprocess
import sys
from pathlib import Path

from support import running


def test_no_request_gets_a_500_or_a_reply_off_its_schema(metier, home, tmp_path):
    # A home of its own, since the run creates and removes catalogs.
    (tmp_path / "cache").mkdir()
    (tmp_path / "cache" / "builtin").symlink_to(home / "cache" / "builtin")
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,"
    checks += "response_schema_conformance"
    with running(METIER_HOME=str(tmp_path)) as server:
        command = [
            Path(sys.executable).with_name("schemathesis"),
            "run",
            f"{server.url}/openapi.json",
        ]
        command += [
            "--checks",
            checks,
            "--seed",
            "1",
            "--max-examples",
            "25",
            "--phases",
            "examples,coverage,fuzzing",
        ]
        command += ["--suppress-health-check", "all", "--request-timeout", "120"]
        done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)
    assert done.returncode == 0, done.stdout[-6000:]
