import gc
import weakref

from support import PLAIN, ROLES

from metier.runtime.settings import Settings
from metier.search.registry import Registry


def test_over_the_cap_the_catalog_in_use_stays_and_the_others_leave(metier, resources, name, esco):
    metier.put_catalog(name, ROLES, mode="fast")
    registry = Registry(Settings(catalog_memory_mb=1), resources.hardware, resources.read_quickly)
    first, model = registry.get(name), resources.models["fast"]
    registry.get("builtin").titles(model)
    first = registry.get(name)
    registry.get("builtin")
    first.titles(model)
    assert registry.peek(name) is first
    assert first.is_ready("titles", "fast")
    registry.get("esco")
    assert registry.peek(name) is None


def test_a_deleted_catalog_leaves_memory_without_the_garbage_collector(metier, resources, name):
    metier.put_catalog(name, ROLES, skills=[{"id": "1", "skill": "Java"}])
    metier.predict_skills("Coder", catalog=name, candidates=["Java"])
    metier.match_job_title("Coder", catalog=name, candidates=["Baker"])
    metier.suggest("s", catalog=name)
    opened, model = resources.registry.get(name), resources.models["accurate"]
    parts = [opened, opened.titles(model).occupations, opened.skills(model), opened.completer()]
    references = [weakref.ref(part) for part in parts]
    gc.disable()
    try:
        del opened, parts
        metier.delete_catalog(name)
        assert [reference() for reference in references] == [None] * 4
    finally:
        gc.enable()


def test_a_catalog_that_another_process_removed_is_evicted(metier, resources, name):
    metier.put_catalog(name, PLAIN)
    reference = weakref.ref(resources.registry.get(name))
    resources.registry.store.remove(name)
    assert metier._engine.is_prepared(name, "titles", "fast")
    assert reference() is None
