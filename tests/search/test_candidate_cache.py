from metier.search.candidate_cache import CandidateCache


def test_a_list_is_weighed_by_its_labels(metier, resources, monkeypatch):
    monkeypatch.setattr(resources, "candidates", cache := CandidateCache(max_bytes=3_000_000))

    def ask(tag, labels):
        names = [[f"{tag} skill {row} {n}" for n in range(labels)] for row in range(10)]
        candidates = [{"id": row, "labels": own} for row, own in enumerate(names)]
        metier.predict_skills("Cook", candidates=candidates, mode="fast")
        return cache.entries.bytes

    few = ask("a", 1)
    assert ask("a", 1) == few
    assert ask("b", 100) > 10 * few
    assert max(ask(tag, 100) for tag in "cdef") <= 3_000_000
