"""TCP proxies on loopback that do to a stream what a bad network does."""

import asyncio
from collections import Counter
from contextlib import suppress
from itertools import count
from random import Random

from net.addresses import lan_address, split_address


class Proxy:
    def __init__(self):
        self.muted = set()
        """Each a connection's number and a direction, "up" or "down", whose bytes are held."""
        self.held = {}
        self.ends = {}
        self.lingering = set()
        """Connections that stay open to the host when the guest hangs up."""
        self._numbers = count()

    async def open(self, table):
        self._table = split_address(table.address)
        self._server = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.addresses = [lan_address(*self._server.sockets[0].getsockname())]

    async def close(self):
        self._server.close()
        for writer in self.ends.values():
            writer.transport.abort()

    async def cut_off_guest(self, number):
        """The guest sees the link fall, while to the host it still looks alive."""
        self.lingering.add(number)
        self.ends[number, "down"].transport.abort()

    async def release(self, number, direction):
        self.muted.discard((number, direction))
        self.ends[number, direction].write(self.held.pop((number, direction)))

    async def carry(self, stream, data):
        if stream in self.muted:
            self.held[stream] = self.held.get(stream, b"") + data
        elif not self.ends[stream].is_closing():
            self.ends[stream].write(data)

    async def _relay(self, from_guest, to_guest):
        number = next(self._numbers)
        self.ends[number, "down"] = to_guest
        try:
            from_host, self.ends[number, "up"] = await asyncio.open_connection(*self._table)
        except OSError:
            to_guest.close()
            return
        await asyncio.gather(
            self._pump(from_guest, (number, "up")), self._pump(from_host, (number, "down"))
        )

    async def _pump(self, reader, stream):
        with suppress(OSError):
            while data := await reader.read(65536):
                await self.carry(stream, data)
        if stream[0] not in self.lingering:
            self.ends[stream].close()


class Saboteur(Proxy):
    """Splits, stalls and cuts each stream at bytes that its seed decides."""

    def __init__(self, seed, mean_life):
        super().__init__()
        self.harm = Counter()
        self._seed = seed
        self._mean_life = mean_life
        self._fates = {}

    async def carry(self, stream, data):
        if stream not in self._fates:
            rng = Random(f"{self._seed}/{stream}")
            self._fates[stream] = [rng, 1 + int(rng.expovariate(1 / self._mean_life))]
        fate, writer = self._fates[stream], self.ends[stream]
        rng = fate[0]
        while data and not writer.is_closing():
            size = min(rng.randint(1, 1500), fate[1], len(data))
            writer.write(data[:size])
            data, fate[1] = data[size:], fate[1] - size
            if not fate[1]:
                self._cut(stream, rng)
            elif data:
                harm = "stalls" if rng.random() < 0.1 else "splits"
                self.harm[harm] += 1
                await asyncio.sleep(rng.uniform(0, 0.01) if harm == "stalls" else 0)

    def _cut(self, stream, rng):
        number = stream[0]
        self.harm["cuts"] += 1
        self.ends[number, "down"].close()
        if stream[1] == "down" and rng.random() < 0.3:
            self.harm["cuts unseen by the host"] += 1
            self.lingering.add(number)
        else:
            self.ends[number, "up"].close()
