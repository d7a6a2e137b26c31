"""Does the exchange in Presidents keep the poor poor? Four equal bots play under each rule."""

from argparse import ArgumentParser

from game import simulate

EXCHANGES = ("classic", "fair", "none")
ROLES = ("President", "Vice President", "Vice Ass", "Ass")
ROUNDS = 100


def study(bot, games, jobs):
    """The game's own statistics, for each rule."""
    return {
        exchange: simulate(
            "presidents", [bot] * 4, games, seed=1, jobs=jobs, rounds=ROUNDS, exchange=exchange
        ).statistics
        for exchange in EXCHANGES
    }


def print_findings(found):
    for exchange, statistics in found.items():
        transitions, prospects = statistics["transitions"], statistics["prospects"]
        print(exchange)
        for role in ROLES:
            stays, rises = transitions[role][role], prospects[role]["Next President"]
            streak = prospects[role]["Mean streak"].value
            long_streaks = statistics["streaks"][role]["5+"].value
            print(
                f"  {role:14}  stays {percent(stays)}  next President {percent(rises)}  "
                f"mean streak {streak:.2f}  streaks of 5 or more {long_streaks:.1%}"
            )


def percent(figure):
    margin = f" ±{100 * (figure.interval[1] - figure.value):.1f}" if figure.interval else ""
    return f"{figure.value:5.1%}{margin}"


def plot(found, path):
    from matplotlib.figure import Figure

    picture = Figure(figsize=(10, 4.2), layout="constrained")
    picture.suptitle("The chance of each role in the next round. By luck alone, all would be 25%.")
    panels = picture.subplots(1, len(found), sharey=True)
    for panel, (exchange, statistics) in zip(panels, found.items(), strict=True):
        draw_transitions(panel, statistics["transitions"])
        panel.set(title=f"exchange={exchange}", xlabel="Next round")
    panels[0].set_ylabel("This round")
    picture.savefig(path)


def draw_transitions(panel, transitions):
    chances = [[transitions[role][following].value for following in ROLES] for role in ROLES]
    panel.imshow(chances, cmap="Blues", vmin=0, vmax=0.7, aspect="auto")
    labels = [role.replace(" ", "\n") for role in ROLES]
    panel.set_xticks(range(len(ROLES)), labels, fontsize="small")
    panel.set_yticks(range(len(ROLES)), labels, fontsize="small")
    for row, shares in enumerate(chances):
        for column, chance in enumerate(shares):
            ink = "white" if chance > 0.42 else "black"
            panel.text(column, row, f"{chance:.0%}", ha="center", va="center", color=ink)


# Worker processes load this file too, and must not start a study of their own.
if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--bot", default="normal")
    parser.add_argument("--games", type=int, default=80, help="for each rule")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--plot", metavar="FILE", help="needs matplotlib")
    asked = parser.parse_args()
    found = study(asked.bot, asked.games, asked.jobs)
    print_findings(found)
    if asked.plot:
        plot(found, asked.plot)
