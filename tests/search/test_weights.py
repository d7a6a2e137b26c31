import numpy as np
import pytest

from game.search.weights import read_weights, write_weights


def test_weights_come_back_to_within_half_a_step_of_each_row(tmp_path):
    matrix = np.array([[127, -3.4, 0.6], [0.0127, 0.00012, 0], [0, 0, 0]], np.float32)
    write_weights(tmp_path / "w.npz", {"matrix": matrix, "bias": matrix[0]})
    back = read_weights(tmp_path / "w.npz")
    assert np.allclose(back["matrix"], [[127, -3, 1], [0.0127, 0.0001, 0], [0, 0, 0]])
    assert np.array_equal(back["bias"], matrix[0])


def test_diverged_weights_do_not_replace_a_checkpoint(tmp_path):
    write_weights(tmp_path / "w.npz", {"bias": np.ones(1, np.float32)})
    with pytest.raises(ValueError, match="diverged: bias"):
        write_weights(tmp_path / "w.npz", {"bias": np.full(1, np.nan, np.float32)})
    assert read_weights(tmp_path / "w.npz")["bias"].tolist() == [1]
