from hypothesis import given
from hypothesis import strategies as st

from metier.encoders.features import extract
from metier.text.normalize import normalize


@given(st.lists(st.text(max_size=30), min_size=1, max_size=4))
def test_a_titles_features_do_not_depend_on_its_neighbours(titles):
    texts = [normalize(title) for title in titles]
    together = extract(texts)
    for place, text in enumerate(texts):
        assert sorted(together.buckets[together.owners == place]) == sorted(extract([text]).buckets)
