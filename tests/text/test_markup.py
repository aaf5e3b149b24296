import html
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from metier.text import markup


def source_of(source, word):
    """What the page's first `word` stands for in the source."""
    page = markup.read(source)
    start = page.text.index(word)
    return source[slice(*page.excerpt.source_span(start, start + len(word)))]


def page_with(posting, body="<div id='root'></div>"):
    script = f'<script type="application/ld+json">{json.dumps(posting)}</script>'
    return f"<html><head><title>Jobs</title>{script}</head><body>{body}</body></html>"


def test_markup_keeps_the_places_of_its_text():
    source = "<nav>Jobs</nav><h1>K&ouml;chin</h1><script>x()</script><p>Mit <b>Ex</b>cel</p>"
    page = markup.read(source)
    assert (page.text.split(), page.heading) == (["Köchin", "Mit", "Excel"], "Köchin")
    assert source_of(source, "Köchin") == "K&ouml;chin"
    assert source_of(source, "Excel") == "Ex</b>cel"


@pytest.mark.parametrize("times", [1, 2])
def test_escaped_html_is_html(times):
    source = "<h2>Profil</h2><ul><li>Power&nbsp;BI</li><li>R&amp;D</li></ul>"
    for _ in range(times):
        source = html.escape(source)
    assert markup.read(source).text.split() == ["Profil", "Power", "BI", "R&D"]
    assert source_of(source, "Profil") == "Profil"


def test_plain_text_keeps_its_angle_brackets():
    assert markup.read("Pay < 5 &amp; <your name>\nNext").text == "Pay < 5 & <your name>\nNext"


def test_blanks_and_invisible_characters_are_evened_out():
    source = "Buch\xadhaltung \t\xa0 und\r\n\r\n\r\nKu\u0308che\u200b"
    assert markup.read(source).text == "Buchhaltung und\n\nKüche"
    assert source_of(source, "Küche") == "Ku\u0308che"


@pytest.mark.parametrize("wrap", [lambda p: p, lambda p: [p], lambda p: {"@graph": [{}, p]}])
def test_a_job_posting_takes_the_place_of_the_page(wrap):
    posting = {
        "@type": "JobPosting",
        "title": "B&auml;cker",
        "description": '<p>Sie kennen "Sauerteig" 🍞 und Öfen.</p>',
        "skills": ["HACCP"],
        "hiringOrganization": {"description": "A bakery"},
    }
    source = page_with(wrap(posting), "<p>Please turn on JavaScript.</p>")
    page = markup.read(source)
    assert page.title == "Bäcker"
    assert " ".join(page.text.split()) == 'Sie kennen "Sauerteig" 🍞 und Öfen. HACCP'
    assert source_of(source, "Öfen") == "\\u00d6fen"


def test_a_posting_that_only_teases_the_page_gives_its_title():
    posting = {"@type": "JobPosting", "title": "Cook", "description": "Join our kitchen and ..."}
    page = markup.read(page_with(posting, "<p>Join our kitchen and learn HACCP.</p>"))
    assert (page.title, "HACCP" in page.text) == ("Cook", True)


def test_broken_json_ld_leaves_the_page():
    source = '<script>{"@type": "JobPosting", </script><p>Welding</p>'
    assert markup.read(source).text.strip() == "Welding"


def test_what_surrounds_the_main_content_is_marked():
    duties = "".join(f"<p>You weld frame number {n}, and check each seam.</p>" for n in range(9))
    page = markup.read(
        "<html><body><div class='menu'><a href='/'>Our Python courses</a></div>"
        f"<main><h1>Welder</h1>{duties}</main><div class='footer'>Imprint</div></body></html>"
    )
    outside = [page.text[start:end].strip() for start, end in page.margins]
    assert outside == ["Our Python courses", "Imprint"]


PARTS = ["<p>", "</p>", "<", "&amp;", "&lt;p&gt;", "&#0;", "<!--", "<script>", "\n", " ", "ab", "é"]


@given(st.lists(st.sampled_from(PARTS), max_size=12).map("".join))
def test_every_character_comes_from_the_source_in_its_order(source):
    excerpt = markup.read(source).excerpt
    assert len(excerpt.starts) == len(excerpt.ends) == len(excerpt.text)
    assert list(excerpt.starts) == sorted(excerpt.starts)
    assert all(0 <= a < b <= len(source) for a, b in zip(excerpt.starts, excerpt.ends, strict=True))


def test_the_text_behind_a_broken_tag_is_read_once():
    page = markup.read("<p>Wir suchen <na\x00 eine K&ouml;chin</p>")
    assert page.text.count("Köchin") == 1
    assert (page.excerpt.starts[1:] >= page.excerpt.starts[:-1]).all()
