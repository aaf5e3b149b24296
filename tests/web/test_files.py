"""What can be checked of the page without a browser."""

import json
import re

import pytest
from support import ROOT, problem

WEB = ROOT / "app" / "metier" / "web"
SCRIPTS = "\n".join(path.read_text() for path in (WEB / "scripts").rglob("*.js"))


def words(name):
    return json.loads((WEB / "words" / f"{name}.json").read_text())


@pytest.mark.parametrize("language", words("languages"))
def test_each_language_has_all_the_words_with_the_same_blanks(language):
    def blanks(entries):
        return {key: set(re.findall(r"\{(\w+)\}", str(text))) for key, text in entries.items()}

    assert blanks(words(language)) == blanks(words("en"))


def test_every_key_that_a_script_names_has_words():
    groups = "|".join({key.partition(".")[0] for key in words("en")})
    named = set(re.findall(rf'"((?:{groups})\.[a-z_0-9]+)"', SCRIPTS)) - {"ad.html"}
    named |= {f"error.{code}" for code in re.findall(r'new Problem\("(\w+)"', SCRIPTS)}
    assert len(named) > 100
    assert named - set(words("en")) == set()


def test_the_page_and_its_files_need_no_key_and_carry_the_policy(api_with):
    api = api_with(api_keys=["secret"])
    for path, kind in (("/ui", "text/html"), ("/ui/scripts/main.js", "text/javascript")):
        response = api.get(path)
        assert response.headers["content-type"].startswith(kind)
        policy = response.headers["content-security-policy"]
        assert policy.startswith("default-src 'none'") and "unsafe" not in policy
        assert api.get(path, headers={"If-None-Match": response.headers["etag"]}).status_code == 304
    problem(api.post("/read-document", files={"file": b"Koch"}), 401, "unauthorized")


@pytest.mark.parametrize("path", ["missing.js", "scripts", "..%2Ferrors.py", "%00"])
def test_only_the_pages_own_files_are_served(api, path):
    problem(api.get(f"/ui/{path}"), 404, "not_found")
