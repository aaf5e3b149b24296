import json
import re
import subprocess
import sys
from http.server import BaseHTTPRequestHandler

import pytest
from support import ROOT, cli, loopback

from metier import Client, MetierError


@pytest.fixture
def client(server):
    with Client(server) as client:
        yield client


@pytest.mark.parametrize(
    ("method", "arguments"),
    [
        ("match_job_title", ["Köchin"]),
        ("match_job_title_batch", [["Koch", {"id": "1", "title": ""}]]),
        ("predict_skills", ["Nurse"]),
        ("predict_skills_batch", [[{"id": "1", "title": "Nurse"}]]),
        ("classify_ad", ["Ausbildung zum Koch"]),
        ("classify_ad_batch", [[{"title": "Koch"}, {}]]),
        ("analyze_ad", ["Data Analyst\nYou know SQL."]),
        ("analyze_ad_batch", [[{"id": "a", "title": "Ausbildung zur Köchin"}]]),
        ("suggest_occupations", [["SQL", "Python"]]),
        ("skill_gap", ["Cook", "Head Chef"]),
        ("suggest", ["soft"]),
        ("occupations", ["flor"]),
        ("occupation", ["florist"]),
        ("catalogs", []),
        ("catalog", ["builtin"]),
        ("info", []),
    ],
)
def test_client_and_engine_give_equal_results(metier, client, method, arguments):
    assert getattr(client, method)(*arguments) == getattr(metier, method)(*arguments)


@pytest.mark.parametrize("options", [{"catalog": "nope"}, {"top_k": 0}, {"colour": "red"}])
def test_client_and_engine_raise_equal_errors(metier, client, options):
    errors = []
    for service in (metier, client):
        with pytest.raises(MetierError) as raised:
            service.match_job_title("Koch", **options)
        errors.append(vars(raised.value))
    assert errors[0] == errors[1]


def test_the_client_manages_catalogs(client, name, tmp_path):
    (tmp_path / "rows.csv").write_text("id,title\n1,Cook\n")
    first = client.import_catalog(name, tmp_path / "rows.csv")
    client.patch_catalog(
        name, upsert=[{"id": "2", "title": "Baker", "note": None}], if_match=first.version
    )
    assert client.catalog_rows(name).titles[1] == {"id": "2", "title": "Baker", "note": None}
    with pytest.raises(MetierError, match="ETag"):
        client.delete_catalog(name, if_match=first.version)


def test_the_client_loads_no_model_library():
    script = "import sys; from metier import Client; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"torch", "numpy", "faiss", "onnxruntime", "transformers", "tokenizers"} & set(
        loaded
    )


def test_the_examples_of_the_docs_run(server, capsys):
    page = (ROOT / "docs/python.md").read_text().replace("http://127.0.0.1:8000", server)
    code = "\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL))
    exec(code, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"print\(.*\)  # (.*)", code)


def test_the_settings_page_is_current():
    generated = subprocess.check_output([sys.executable, ROOT / "docs/settings_page.py"], text=True)
    assert generated == (ROOT / "docs/settings.md").read_text(), "run `make docs`"


def test_commands_print_a_table_or_the_http_reply(api, tmp_path):
    assert "Truck Driver" in cli("match", "truck driver").stdout
    reply = json.loads(cli("skills", "Koch", "--json").stdout)
    assert reply == api.post("/predict-skills", json={"title": "Koch"}).json()
    (tmp_path / "ad.txt").write_bytes(
        "Ausbildung zur Köchin\nDu besuchst die Berufsschule.".encode("cp1252")
    )
    assert "Label: apprenticeship" in cli("classify", tmp_path / "ad.txt").stdout
    assert "missing.txt" in cli("classify", "missing.txt", ok=False).stderr


def test_the_client_reads_a_newer_servers_fields_and_enum_values(api):
    body = api.post("/match-job-title", json={"title": "Koch"}).json()
    body["query"] |= {"seniority": "grandmaster", "mood": "good"}
    body["rerank"]["status"] = "postponed"

    class Newer(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["content-length"]))
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

    with loopback(Newer) as newer, Client(newer.url) as client:
        reply = client.match_job_title("Koch")
    assert (reply.query.seniority, reply.rerank.status) == ("grandmaster", "postponed")
