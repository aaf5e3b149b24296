import pytest

from metier.runtime.fingerprint import fingerprint


@pytest.mark.parametrize(
    ("name", "before", "after", "same"),
    [
        (
            "a.py",
            "def f():\n    return 1\n",
            '# Why.\ndef f():\n    """One."""\n    return 1',
            True,
        ),
        ("a.py", 'SIGNS = "+#a"\n', 'SIGNS = "+#bc"\n', False),
        ("a.py", "LIMIT = 1\n", "LIMIT = 20\n", False),
        ("a.txt", "sr -> senior\n", "# Short forms\n\nsr -> senior\n", True),
        ("a.txt", "sr -> senior\n", "snr -> senior\n", False),
    ],
)
def test_only_what_shapes_an_answer_counts(tmp_path, name, before, after, same):
    found = []
    for content in (before, after):
        (tmp_path / name).write_text(content)
        found.append(fingerprint(files=[tmp_path]))
    assert (found[0] == found[1]) == same
