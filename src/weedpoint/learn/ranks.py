"""The processes that torchrun starts to train one network together. Without it, there is one."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

import torch
from torch import distributed, nn

T = TypeVar("T")


def rank() -> int:
    return int(os.environ["RANK"]) if distributed.is_torchelastic_launched() else 0


def count() -> int:
    return distributed.get_world_size() if distributed.is_initialized() else 1


@contextmanager
def together() -> Iterator[None]:
    if not distributed.is_torchelastic_launched():
        yield
        return
    if torch.cuda.is_available():
        torch.cuda.set_device(int(os.environ["LOCAL_RANK"]))
    distributed.init_process_group("nccl" if torch.cuda.is_available() else "gloo")
    try:
        yield
    finally:
        distributed.destroy_process_group()


def sharing_gradients(net: nn.Module) -> nn.Module:
    return nn.parallel.DistributedDataParallel(net, broadcast_buffers=False) if count() > 1 else net


def from_first(value: T) -> T:
    """The first process's value. Clocks differ and only it has the checkpoint, but all must act alike."""
    values = [value]
    if count() > 1:
        distributed.broadcast_object_list(values)
    return values[0]
