import pytest

from tests.history.fuzz import READERS, fuzz


@pytest.mark.parametrize("reader", READERS)
def test_a_damaged_file_is_read_right_or_refused_in_words(reader):
    counts = fuzz(reader, range(150))
    assert counts["read"] > 0
    assert counts.total() - counts["read"] > 50
