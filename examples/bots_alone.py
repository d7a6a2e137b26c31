"""Four bots play Callbreak, one move at a time, and the finished game is replayed."""

from game import Match, bot

match = Match("callbreak", seed=7, rules="standard", deals=1)
players = [bot("callbreak", name, seed=1) for name in ("normal", "normal", "easy", "random")]

while match.to_act:
    seat = match.to_act[0]
    move = players[seat].choose(match.view(seat), match.legal(seat))
    match.play(seat, move)
    print(f"Seat {seat}: {move}")

print("Scores:", match.scores)
print("Winners:", match.winners)
print("Replayed:", Match.from_record(match.record()).scores)
