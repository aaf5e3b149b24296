"""Fuzzes the reading of HTML and plain text.

    python benchmarks/fuzz/markup.py -max_total_time=120 -max_len=1000

Any text must give a page whose characters all point into that text.
"""

import atheris
from fuzzing import run_on_text

with atheris.instrument_imports(include=["metier.text"]):
    from metier.text import markup

SEEDS = [
    "Koch (m/w/d)\r\n\r\n\r\nWir  suchen Ko\u0308che,\u00a0Aus\u00adbildung &amp; mehr: a < b",
    "<html><body><nav><a href='x'>Home</a></nav><main><h1>Cook</h1><p>We <b>need</b> you.<br>"
    "<ul><li>SQL &#x41;&#228;&nbsp;</li></ul></main><!-- c --><footer>Legal</footer></body></html>",
    "&lt;p&gt;Escaped &amp;lt;b&amp;gt;twice&amp;lt;/b&amp;gt;&lt;/p&gt;<![CDATA[x]]><?pi?><!x>",
    '<script type="application/ld+json">{"@graph": [{"@type": "JobPosting", "title": "K\\u00f6che",'
    ' "description": "<p>Kochen \\"gut\\" \\ud83d\\ude00\\n</p>", "skills": ["SQL", {"name": 1}]}]}'
    "</script><p>岗位职责</p><style>p {}</style>",
]


def check(source: str) -> None:
    """Reads one text."""
    page = markup.read(source)
    starts, ends = page.excerpt.starts, page.excerpt.ends
    assert len(page.text) == len(starts) == len(ends)
    assert ((starts >= 0) & (starts <= ends) & (ends <= len(source))).all()
    assert all(0 <= start < end <= len(page.text) for start, end in page.margins)
    (page.text + page.title + page.heading).encode()  # a reply must be valid UTF-8
    assert "\n" not in markup.plain(source[:500])


if __name__ == "__main__":
    run_on_text(SEEDS, check, length=10_000)
