"""Compilation and CUDA graphs. A CPU compiles only with `COMPILE=1`, and needs a C++ compiler."""

import os
from collections.abc import Callable
from typing import ParamSpec, TypeVar

import torch

from tools.train.rainet.trainer.constants import DEVICE

P = ParamSpec("P")
R = TypeVar("R")


def compiled(function: Callable[P, R]) -> Callable[P, R]:
    wanted = DEVICE.type == "cuda" or os.environ.get("COMPILE") == "1"
    return torch.compile(function, dynamic=False) if wanted else function


def graphed(function: Callable[[], None]) -> Callable[[], None]:
    """Records a function that works in place as a CUDA graph. Warming up runs it twice."""
    if DEVICE.type != "cuda":
        return function
    stream, graph = torch.cuda.Stream(), torch.cuda.CUDAGraph()
    stream.wait_stream(torch.cuda.current_stream())
    with torch.cuda.stream(stream):
        function()
        function()
    torch.cuda.synchronize()
    with torch.cuda.graph(graph, stream=stream):
        function()
    replay: Callable[[], None] = graph.replay
    return replay
