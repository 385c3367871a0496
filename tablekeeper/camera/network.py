"""The network that reads one corner index as a rank and a suit, or refuses it. `train_reader.py` trains it."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

import tablekeeper_resources
from tablekeeper.camera.crops import Picture, Quad, cut_crop, network_input
from tablekeeper.game.cards import CARDS, RANKS, SUITS

WEIGHTS = Path(tablekeeper_resources.__file__).parent / "camera" / "index-reader.onnx"
# In the order of the chances that the network gives.
DECK = tuple(CARDS[rank + suit] for rank in RANKS for suit in SUITS)

# For each crop, the chance of each card of `DECK`. What they leave of 1 is the chance that it is no index.
Chances = NDArray[np.float32]

# OpenCV plans the network afresh for each size of batch, so every batch is the same size.
_BATCH = 10


class IndexNetwork:
    """The trained network, run by OpenCV."""

    def __init__(self) -> None:
        # OpenCV cannot open every path that Windows allows, so it is given the bytes.
        self._network = cv2.dnn.readNetFromONNX(np.frombuffer(WEIGHTS.read_bytes(), np.uint8))

    def read(self, picture: Picture, quads: Sequence[Quad]) -> Chances:
        """Read what lies within each quad as an upright index."""
        if not quads:
            return np.zeros((0, len(DECK)), np.float32)
        inputs = network_input([cut_crop(picture, quad) for quad in quads])
        scores = np.concatenate([self._run(inputs[start : start + _BATCH]) for start in range(0, len(inputs), _BATCH)])
        ranks = _softmax(scores[:, : len(RANKS) + 1])[:, :-1]
        suits = _softmax(scores[:, len(RANKS) + 1 :])
        return (ranks[:, :, None] * suits[:, None, :]).reshape(len(quads), len(DECK))

    def _run(self, inputs: NDArray[np.float32]) -> NDArray[np.float32]:
        self._network.setInput(np.resize(inputs, (_BATCH, *inputs.shape[1:])))
        return np.array(self._network.forward()[: len(inputs)], np.float32)


def _softmax(scores: NDArray[np.float32]) -> NDArray[np.float32]:
    weights = np.exp(scores - scores.max(axis=1, keepdims=True))
    return np.asarray(weights / weights.sum(axis=1, keepdims=True), np.float32)
