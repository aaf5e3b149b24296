import asyncio
import threading

import pytest
from support import PLAIN, problem, wait_for

from metier import MetierError
from metier.api.scheduler import FILE_COST, Lane, Scheduler
from metier.runtime.cancellation import checkpoint
from metier.runtime.settings import Settings

MATCH = "/match-job-title"


def test_a_lane_merges_what_waits_and_refuses_what_does_not_fit():
    batches, release = [], threading.Event()

    def work(items):
        batches.append(items)
        release.wait()
        return [item * 10 for item in items]

    async def scenario():
        lane = Lane("test", 3, threads=1, most_merged=8)
        tasks = [asyncio.create_task(lane.merge("a", 1, work))]
        await asyncio.to_thread(wait_for, lambda: batches)
        later = (("a", 2), ("b", 3), ("a", 4))
        tasks += [asyncio.create_task(lane.merge(key, item, work)) for key, item in later]
        await asyncio.sleep(0)
        with pytest.raises(MetierError, match="busy"):
            await lane.merge("a", 5, work)
        release.set()
        answers = await asyncio.gather(*tasks)
        lane.close()
        return answers

    assert asyncio.run(scenario()) == [10, 20, 30, 40]
    assert batches == [[1], [2, 4], [3]]


def test_a_second_batch_starts_once_it_is_as_large_as_the_running_one(monkeypatch):
    monkeypatch.setattr("metier.api.scheduler._PATIENCE_S", 60)
    batches, gates = [], {key: threading.Event() for key in "abc"}

    def work(items):
        batches.append("".join(items))
        gates[items[0]].wait()
        return items

    async def scenario():
        lane, tasks = Lane("test", 16, threads=2, most_merged=8), []

        async def send(items, started):
            tasks.extend(asyncio.create_task(lane.merge(one, one, work)) for one in items)
            await asyncio.sleep(0)
            await asyncio.to_thread(wait_for, lambda: len(batches) == started)

        await send("a", 1)
        await send("a", 2)
        await send("bbb", 2)
        gates["a"].set()
        await asyncio.gather(*tasks[:2])
        await send("", 3)
        for _ in range(2):
            await send("c", 3)
        await send("c", 4)
        gates["b"].set()
        gates["c"].set()
        await asyncio.gather(*tasks)
        lane.close()

    asyncio.run(asyncio.wait_for(scenario(), 20))
    assert batches == ["a", "a", "bbb", "ccc"]


def test_a_lone_request_does_not_wait_for_a_batch_that_is_stuck():
    batches, release = [], threading.Event()

    def stuck(items):
        batches.append(items)
        release.wait()
        return items

    async def scenario():
        lane, gate = Lane("test", 16, threads=2, most_merged=8), threading.Barrier(3)
        blockers = [asyncio.create_task(lane.run(gate.wait)) for _ in range(2)]
        merged = [asyncio.create_task(lane.merge("a", item, stuck)) for item in range(3)]
        await asyncio.sleep(0)
        await asyncio.to_thread(gate.wait)
        await asyncio.gather(*blockers)
        await asyncio.to_thread(wait_for, lambda: batches == [[0, 1, 2]])
        answer = await lane.run(lambda: "served")
        release.set()
        await asyncio.gather(*merged)
        lane.close()
        return answer

    assert asyncio.run(asyncio.wait_for(scenario(), 20)) == "served"


def test_abandoned_work_stops_if_it_runs_and_never_starts_if_it_waits():
    started = []

    def endless():
        started.append("endless")
        wait_for(checkpoint, 30)

    async def scenario():
        lane = Lane("test", 3, threads=1)
        running = asyncio.create_task(lane.run(endless))
        waiting = asyncio.create_task(lane.run(lambda: started.append("waiting")))
        await asyncio.to_thread(wait_for, lambda: started)
        waiting.cancel()
        running.cancel()
        await asyncio.wait_for(lane.run(lambda: started.append("next")), 20)
        lane.close()

    asyncio.run(scenario())
    assert started == ["endless", "next"]


def test_writes_that_wait_for_one_catalog_block_nothing_else():
    release = threading.Event()

    async def scenario():
        scheduler = Scheduler(Settings())
        write = scheduler.writing
        waiting = [
            asyncio.create_task(scheduler.in_turn(write, "a", release.wait)) for _ in range(8)
        ]
        await asyncio.sleep(0)
        other = await scheduler.in_turn(write, "b", lambda: "other catalog")
        sheet = await scheduler.run(lambda: "sheet", FILE_COST)
        release.set()
        assert await asyncio.gather(*waiting) == [True] * 8
        scheduler.close()
        return other, sheet

    assert asyncio.run(asyncio.wait_for(scenario(), 20)) == ("other catalog", "sheet")


def test_overload_gets_429_while_single_titles_and_health_go_on(api_with):
    api = api_with(max_queue=16)
    bulk, release = api.app.state.service.scheduler.bulk, threading.Event()
    blockers = [api.portal.start_task_soon(bulk.run, release.wait) for _ in range(3)]
    wait_for(lambda: bulk.depth == 3)
    response = api.post(f"{MATCH}/batch", json={"titles": ["Koch"] * 100})
    problem(response, 429, "overloaded")
    assert response.headers["retry-after"] == "1"
    assert api.post(MATCH, json={"title": "Koch"}).is_success
    assert api.get("/health").is_success
    release.set()
    assert [blocker.result() for blocker in blockers] == [True] * 3


def test_requests_on_a_cold_catalog_block_no_others(api_with, metier, resources, name, monkeypatch):
    api = api_with()
    metier.put_catalog(name, PLAIN)
    resources.registry.evict(name)
    loaders, release, load = [], threading.Event(), resources.registry.store.load

    def slow_load(catalog):
        loaders.append(threading.current_thread().name)
        release.wait()
        return load(catalog)

    monkeypatch.setattr(resources.registry.store, "load", slow_load)
    batch = {"titles": ["Koch"] * 100, "top_k": 1}
    cold = [
        threading.Thread(target=api.post, args=[f"{MATCH}/batch"], kwargs={"json": body})
        for body in [batch | {"catalog": name}] * 3
    ]
    cold.append(threading.Thread(target=api.get, args=[f"/suggest?q=t&catalog={name}"]))
    for thread in cold:
        thread.start()
    wait_for(lambda: loaders)
    try:
        assert api.post(f"{MATCH}/batch", json=batch).is_success
        assert api.get("/suggest?q=koch").is_success
    finally:
        release.set()
    for thread in cold:
        thread.join()
    assert loaders == ["cold"]
