"""Descends by orthogonalised momentum (Muon) in the blocks, and by Adam elsewhere."""

import torch
from torch import Tensor

from tools.train.rainet.trainer.network import FLOAT, Network

MOMENTUM, DECAY = 0.9, 0.05


def orthogonalised(tiles: Tensor) -> Tensor:
    """Five Newton-Schulz steps, which bring each singular value near to 1."""
    x = (tiles / (tiles.norm(dim=(1, 2), keepdim=True) + 1e-12)).to(FLOAT)
    for _ in range(5):
        gram = x @ x.mT
        x = torch.baddbmm(
            x, torch.baddbmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445
        )
    return x.float()


class Optimiser:
    def __init__(self, network: Network) -> None:
        self.network = network
        self.width = network.card_in.out_features
        self.matrices: list[Tensor] = list(network.blocks.parameters())
        rest = [p for name, p in network.named_parameters() if not name.startswith("blocks")]
        self.adam = torch.optim.AdamW(rest, betas=(0.9, 0.99), weight_decay=DECAY, fused=True)
        self.momentum = torch.zeros_like(self._tiles(self.matrices))

    def _tiles(self, matrices: list[Tensor]) -> Tensor:
        """Squares cut from all the matrices, so that one batch does for them all."""
        tall = [m if m.shape[1] == self.width else m.T for m in matrices]
        return torch.cat(tall).view(-1, self.width, self.width)

    @torch.no_grad()
    def step(self, rate: float) -> None:
        self.adam.param_groups[0]["lr"] = rate
        torch.nn.utils.clip_grad_norm_(self.network.parameters(), 1.0)
        self.adam.step()
        grad = self._tiles([m.grad for m in self.matrices if m.grad is not None])
        self.momentum.lerp_(grad, 1 - MOMENTUM)
        update = orthogonalised(grad.lerp(self.momentum, MOMENTUM)) * 0.2 * self.width**0.5
        change = (update + DECAY * self._tiles(self.matrices)) * rate
        rows = change.flatten(0, 1).split([m.numel() // self.width for m in self.matrices])
        for matrix, part in zip(self.matrices, rows, strict=True):
            matrix -= part if matrix.shape[1] == self.width else part.T
        self.network.zero_grad()
