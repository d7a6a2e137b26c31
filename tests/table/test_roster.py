from game.table.protocol.snapshot import COLOURS, Person, Seat, roster_of


def test_namesakes_are_numbered():
    people = [Person(str(number), name) for number, name in enumerate(("Sam", "Kit", "Sam", "Sam"))]
    seats = tuple(Seat(colour, person) for colour, person in zip(COLOURS, people, strict=False))
    assert roster_of(seats).names == ("Sam", "Kit", "Sam 2", "Sam 3")
