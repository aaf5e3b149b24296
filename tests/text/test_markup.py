from metier.text import markup


def test_markup_keeps_the_places_of_its_text():
    source = "<nav>Jobs</nav><h1>K&ouml;chin</h1><script>x()</script><p>Mit <b>Ex</b>cel</p>"
    page = markup.read(source)
    assert (page.text.split(), page.heading) == (["Köchin", "Mit", "Excel"], "Köchin")
    start, end = page.source_span(page.text.index("Köchin"), page.text.index("Köchin") + 6)
    assert source[start:end] == "K&ouml;chin"
