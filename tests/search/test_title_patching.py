import random

from metier.catalog import builtin
from metier.search import title_indexing

TITLES = [title.forms[0] for title in builtin.load().titles[::150] if title.language == "en"]


def test_a_patched_catalog_is_the_one_that_an_import_gives(metier, name, monkeypatch):
    rng, built, build = random.Random(0), [], title_indexing.build

    def rows(count):
        ids = rng.sample(range(60), count)
        return [{"id": str(n), "title": rng.choice(TITLES), "language": "en"} for n in ids]

    def answers():
        replies = [
            metier.match_job_title_batch(TITLES[:20], catalog=name, mode="fast", top_k=top_k)
            for top_k in (1, 5, 100)
        ]
        return replies, metier.catalog(name)

    metier.put_catalog(name, rows(30), mode="fast")
    with monkeypatch.context() as patch:
        patch.setattr(title_indexing, "build", lambda *given: built.append(1) or build(*given))
        for upserts, deletes in ((1, 0), (0, 3), (4, 2), (5, 5), (2, 0)):
            changed = rows(upserts + deletes)
            gone = [row["id"] for row in changed[upserts:]]
            metier.patch_catalog(name, upsert=changed[:upserts], delete=gone, mode="fast")
    patched = answers()
    metier.put_catalog(name, metier.catalog_rows(name).titles, mode="fast")
    assert (built, patched) == ([], answers())
