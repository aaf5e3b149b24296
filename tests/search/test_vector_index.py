import numpy as np

from metier.catalog import builtin
from metier.runtime.vectors import quantized_unit
from metier.search.vector_index import VectorIndex
from metier.text.normalize import normalize


def test_the_approximate_index_finds_the_nearest(resources):
    encoder = resources.models["fast"].base
    texts = [
        encoder.prepare(normalize(title.forms[0]), title.language)
        for title in builtin.load().titles
    ]
    rows, queries = (
        quantized_unit(encoder.encode(part, as_query=False)) for part in (texts[::2], texts[1::60])
    )
    exact, approximate = (
        VectorIndex(rows, limit, resources.hardware).search(queries, 10)[0]
        for limit in (len(rows), 0)
    )
    assert np.mean(approximate >= exact[:, -1:]) >= 0.98
