import threading

import pytest

from metier.runtime.cancellation import Cancelled, cancelled_by, checkpoint
from metier.runtime.parallel import has_one_core, in_parts


@pytest.mark.parametrize(("count", "parts"), [(1, 1), (249, 1), (250, 2), (400, 2), (1001, 4)])
def test_the_parts_hold_every_item_in_order(count, parts):
    found = in_parts(lambda part: (list(part), has_one_core()), range(count), threads=2)
    assert [item for part, _ in found for item in part] == list(range(count))
    assert [flag for _, flag in found] == [parts > 1] * parts
    assert not has_one_core()


def test_every_part_stops_once_its_client_has_left():
    (stop := threading.Event()).set()
    with cancelled_by(stop), pytest.raises(Cancelled):
        in_parts(lambda _: checkpoint(), range(1000), threads=2)
