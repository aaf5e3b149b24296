from support import ROOT

from metier.runtime.caches import TOTAL_BYTES, ByteCache, cache_by_word


def test_a_cache_keeps_the_recent_entries_that_fit():
    cache = ByteCache(25_000)
    for key in "abc":
        cache.put(key, key.upper(), 10_000)
    cache.put("huge", "H", 25_000)
    assert [cache.get(key) for key in ("a", "b", "c", "huge")] == [None, "B", "C", None]


def test_a_long_word_is_not_kept():
    calls = []
    remembered = cache_by_word(calls.append)
    for word in ("cook", "x" * 500) * 2:
        remembered(word)
    assert calls == ["cook", "x" * 500, "x" * 500]


def test_the_documented_total_is_the_real_one():
    assert f"{TOTAL_BYTES // 10**6} MB" in (ROOT / "docs/performance.md").read_text()
