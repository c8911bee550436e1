import pytest

from tests.gui.monkey import Monkey


@pytest.mark.parametrize("seed", [1, 2])
def test_random_use_finds_no_exception_and_no_dead_end(user, seed):
    monkey = Monkey(user, seed)
    monkey.run(500)
    assert len(monkey.screens) > 1
    assert len(monkey.seatings) > 2
