"""Loopback servers: a stand-in for Gemini, a real Redis, and a relay that makes Redis far away."""

import json
import select
import socket
import subprocess
import threading
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler
from socketserver import BaseRequestHandler, ThreadingTCPServer

import redis
from support import free_port, wait_for

KEY = "secret-test-key"


def answer(text, finish="STOP"):
    """A reply in which Gemini says `text`."""
    candidate = {"content": {"parts": [{"text": text}]}, "finishReason": finish}
    return 200, {"candidates": [candidate], "usageMetadata": {"promptTokenCount": 7}}


def refusal(code, message=f"API key {KEY} failed", status="ERROR", **more):
    """An error as Google's APIs write it."""
    return code, {"error": {"code": code, "message": message, "status": status, **more}}


class StandIn(BaseHTTPRequestHandler):
    """Records calls, and gives the server's `replies` in turn. The last one repeats."""

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.calls.append(body | {"key": self.headers["x-goog-api-key"], "path": self.path})
        self.server.times.append(time.monotonic())
        self.server.open.wait()
        status, reply = self.server.replies[
            min(len(self.server.calls), len(self.server.replies)) - 1
        ]
        with suppress(OSError):
            self.send_response(status)
            self.end_headers()
            self.wfile.write((reply if isinstance(reply, str) else json.dumps(reply)).encode())

    def log_message(self, *_):
        pass


class RedisServer:
    """A `redis-server` on a port of its own."""

    def __init__(self):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        self.client = redis.from_url(self.url)
        self.start()

    def start(self):
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL)

        def is_up():
            with suppress(redis.RedisError):
                return self.client.ping()

        wait_for(is_up)

    def stop(self):
        self.process.kill()
        self.process.wait()


@contextmanager
def far_away(redis_server, round_trip_s):
    """The URL of a relay to `redis_server` that holds back each of its replies."""

    class Relay(BaseRequestHandler):
        def handle(self):
            address = ("127.0.0.1", redis_server.port)
            with suppress(OSError), socket.create_connection(address) as upstream:
                peers = {self.request: upstream, upstream: self.request}
                while True:
                    source = select.select(list(peers), [], [])[0][0]
                    if not (data := source.recv(65536)):
                        return
                    if source is upstream:
                        time.sleep(round_trip_s)
                    peers[source].sendall(data)

    with ThreadingTCPServer(("127.0.0.1", 0), Relay) as relay:
        relay.daemon_threads = True
        threading.Thread(target=relay.serve_forever, args=[0.01], daemon=True).start()
        yield f"redis://127.0.0.1:{relay.server_address[1]}"
        relay.shutdown()
