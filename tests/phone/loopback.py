"""A real table on loopback, with real processes for its phones."""

import time

from game.table.client_notices import JoinInfo
from game.table.protocol import messages as m
from game.table.protocol.snapshot import TableSnapshot
from tests.table.loopback import PATIENCE
from tools.loopback_phone import LoopbackPhone


class PhoneTable:
    def __init__(self, loopback, ann):
        self.loopback, self.ann = loopback, ann
        self.until(lambda: ann.all(JoinInfo) and ann.all(TableSnapshot))
        ann.client.open_phones()
        self.until(lambda: self.info)

    @property
    def info(self):
        return self.ann.all(JoinInfo)[-1].phones

    @property
    def snapshot(self):
        return self.ann.all(TableSnapshot)[-1]

    @property
    def names(self):
        return [seat.person.name for seat in self.snapshot.seats if seat.person]

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, self.ann.heard[-3:]
            self.ann.poll(0.01)

    def phone(self):
        return LoopbackPhone(self.info.places[0])

    def answer_to(self, phone=None, **hello):
        phone = phone or self.phone()
        phone.connect(**hello)
        return phone.answer()

    def sit(self, name, phone=None):
        phone = phone or self.phone()
        self.enter(phone, name=name, link=self.info.secret)
        return phone

    def enter(self, phone, **hello):
        assert self.answer_to(phone, **hello)["type"] == "Wait"
        self.until(lambda: phone.pictures)
        while self.ann.poll():
            pass

    def start(self):
        self.until(lambda: self.snapshot.can_start)
        self.ann.send(m.Start())
        self.ann.reach(0)
