"""A host or a guest, to run inside a namespace. It obeys lines on stdin and reports in JSON."""

import asyncio
import json
import sys

from msgspec.structs import replace

from net.addresses import parse_address
from net.client import connect, reconnect
from net.discovery import Finder
from net.passwords import Code, Token
from net.server.acceptor import Acceptor
from net.table_info import TableInfo
from net.timing import TIMING

CODE = Code("4071")
TOKEN = Token(1, "a long secret")


def report(**news):
    print(json.dumps(news), flush=True)


class Peer:
    def __init__(self):
        self.finder = Finder(self.show_tables)

    def show_tables(self):
        tables = {
            found.info.table: [found.info.name, found.info.seated, *map(str, found.addresses)]
            for found in self.finder.tables
        }
        report(tables=tables)

    def show_addresses(self):
        report(
            addresses=[str(address) for address in self.acceptor.addresses],
            warning=self.acceptor.warning,
        )

    async def host(self, table, port):
        self.info = TableInfo(table, "Zoë.", "rainet", 1, 2)
        self.acceptor = Acceptor(
            self.info,
            CODE,
            secret_of=lambda _: TOKEN.secret,
            on_guest=lambda channel, member: channel.send(table.encode()),
            on_change=self.show_addresses,
        )
        await self.acceptor.open_lan(int(port))
        self.show_addresses()

    async def seat(self, seated):
        self.acceptor.update_info(replace(self.info, seated=int(seated)))

    async def close(self):
        await self.acceptor.close()

    async def find(self, absence):
        TIMING.absence = float(absence)
        await self.finder.start_lan()
        report(finding=True)

    async def join(self, table):
        (found,) = (found for found in self.finder.tables if found.info.table == table)
        await self.sit(await connect(found.addresses, CODE, table=table))

    async def join_address(self, address):
        await self.sit(await connect([parse_address(address)], CODE))

    async def rejoin(self, table, address):
        await self.sit(await reconnect(table, [parse_address(address)], TOKEN))

    async def sit(self, connection):
        report(joined=(await connection.channel.receive()).decode(), at=str(connection.address))


async def main():
    TIMING.interface_check = TIMING.search_after = TIMING.retry_pause = 0.1
    TIMING.browse_interval = 0.3
    TIMING.connect = 1000  # so that nothing passes by waiting for a dead address to time out
    peer = Peer()
    while line := await asyncio.to_thread(sys.stdin.readline):
        command, *arguments = line.split()
        await getattr(peer, command)(*arguments)


if __name__ == "__main__":
    asyncio.run(main())
