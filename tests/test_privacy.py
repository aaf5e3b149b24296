"""Nothing leaves: Metier opens no connection, and writes only to its home and the model cache.

strace watches the system calls, so native libraries count too. It also makes every `connect`
fail, so that nothing gets out even if a test here fails.
"""

import os
import re
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import httpx
import psutil
import pytest
from huggingface_hub import constants
from support import COMMAND, free_port, wait_for

pytestmark = pytest.mark.skipif(
    not shutil.which("strace"), reason="strace is not installed, so system calls are not watched"
)

AD = "Wir bieten eine Ausbildung zur Köchin in unserem Restaurant."
LIBRARY_USE = f"""
from metier import Metier

with Metier() as metier:
    assert metier.match_job_title("Koch").matches
    assert metier.predict_skills("Koch").skills
    assert metier.classify_ad({AD!r}).label
"""
_SENDS = re.compile(r"\d+ +(connect|sendto|sendmsg|sendmmsg)\(.*sa_family=AF_INET")
_CHANGES_A_FILE = re.compile(
    r"\d+ +(open\w*\(.*O_(WRONLY|RDWR|CREAT)|(creat|mkdir|mknod|rename|link|symlink|truncate)\w*\()"
)
# A path, after the folder that it is relative to if the call names one.
_PATH = re.compile(r'(?:<([^>]*)>, )?"([^"]*)"')


class Watch:
    """Runs a command under strace, as a user whose home folder is empty."""

    def __init__(self, folder, builtin_vectors):
        self.log = folder / "strace.log"
        self.user_home = folder / "user"
        self.metier_home = folder / "metier"
        self.user_home.mkdir()
        (self.metier_home / "cache").mkdir(parents=True)
        (self.metier_home / "cache" / "builtin").symlink_to(builtin_vectors)
        self.allowed = [self.metier_home, builtin_vectors, Path(constants.HF_HUB_CACHE)]

    def start(self, *command):
        # Little is inherited: this process has turned telemetry off, and so may `CI`.
        inherited = ("PATH", "PYTHONPATH", "LD_LIBRARY_PATH", "OMP_NUM_THREADS")
        variables = {name: os.environ[name] for name in inherited if name in os.environ} | {
            "HOME": str(self.user_home),
            "METIER_HOME": str(self.metier_home),
            "HF_HUB_CACHE": constants.HF_HUB_CACHE,
            "PYTHONDONTWRITEBYTECODE": "1",
        }
        strace = ["strace", "--follow-forks", "--seccomp-bpf", "--decode-fds=path", "-o", self.log]
        strace += ["--trace=%network,%file", "--inject=connect:error=ENETUNREACH"]
        return subprocess.Popen([*strace, *command], env=variables, cwd=self.user_home)

    def connections(self):
        return [line for line in self.log.read_text().splitlines() if _SENDS.match(line)]

    def stray_writes(self):
        paths = {
            Path(folder or self.user_home, name)
            for line in self.log.read_text().splitlines()
            if _CHANGES_A_FILE.match(line)
            for folder, name in _PATH.findall(line)
        }
        return {
            path
            for path in paths - {Path(os.devnull)}
            if not any(path.is_relative_to(folder) for folder in self.allowed)
            # A POSIX semaphore is no file on a disk. joblib makes one on import, and removes it.
            and not path.match("/dev/shm/sem.*")
        }


@pytest.fixture
def watch(home, tmp_path):
    return Watch(tmp_path, (home / "cache" / "builtin").resolve())


def test_the_watch_sees_a_connection_and_a_stray_file(watch):
    script = "import socket; open('id', 'w'); socket.socket().connect_ex(('127.0.0.1', %d))"
    assert watch.start(sys.executable, "-c", script % free_port()).wait() == 0
    assert len(watch.connections()) == 1
    assert watch.stray_writes() == {watch.user_home / "id"}


@pytest.mark.usefixtures("metier")  # which downloads the base models and makes the vectors
def test_nothing_leaves_the_library(watch):
    assert watch.start(sys.executable, "-c", LIBRARY_USE).wait() == 0
    assert (watch.connections(), watch.stray_writes()) == ([], set())


@pytest.mark.usefixtures("metier")
def test_nothing_leaves_the_server(watch):
    port = free_port()
    strace = watch.start(*COMMAND, "serve", "--port", str(port))
    try:
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=300) as client:

            def is_ready():
                assert strace.poll() is None
                with suppress(httpx.TransportError):
                    return client.get("/ready").is_success

            wait_for(is_ready)
            assert client.post("/match-job-title", json={"title": "Koch"}).json()["matches"]
            assert client.post("/predict-skills", json={"title": "Koch"}).json()["skills"]
            assert client.post("/classify-ad", json={"text": AD}).json()["label"]
    finally:
        with suppress(psutil.NoSuchProcess):
            for server in psutil.Process(strace.pid).children():
                server.terminate()
        strace.wait()
    assert (watch.connections(), watch.stray_writes()) == ([], set())


@pytest.mark.parametrize("first", ["metier", "huggingface_hub.constants"])
def test_the_hub_clients_telemetry_is_off_whichever_is_imported_first(watch, first):
    script = f"""
import {first}, contextlib, metier.runtime.hub, huggingface_hub.constants as constants
constants.HF_HUB_OFFLINE = True
with contextlib.suppress(metier.MetierError):
    metier.runtime.hub.fetch("no/such-model")
assert constants.HF_HUB_DISABLE_TELEMETRY
"""
    assert watch.start(sys.executable, "-c", script).wait() == 0
