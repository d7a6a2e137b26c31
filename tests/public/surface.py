"""Lists all that scripts and shells can reach today, as names under their owners."""

import inspect
import json
from typing import get_args, get_type_hints

import typer
from msgspec import Struct

import game
from game import pettingzoo
from game.cli.commands import application
from game.games import GAMES


def public(thing):
    return [name for name in dir(thing) if not name.startswith("_")]


def parameters(function):
    """With their defaults, and the place of each that may be given by position."""
    given = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    for place, each in enumerate(given, 1):
        text = str(each.replace(annotation=each.empty))
        yield f"{place} {text}" if each.kind is each.POSITIONAL_OR_KEYWORD else text


def api():
    report = game.simulate("bob9", ["random", "easy"], games=2, seed=1)
    match = game.Match("bob9")
    yield "game", game.__all__
    yield "BotError", vars(game.BotError("", "", 0, ""))
    yield "Player.choose()", parameters(game.Player.choose)
    for function in (game.Match, game.bot, game.console, game.simulate):
        yield f"{function.__name__}()", parameters(function)
    for owner, thing in {"Match": match, "report": report}.items():
        yield owner, public(thing)
        for name in public(thing):
            if callable(method := getattr(thing, name)):
                yield f"{owner}.{name}()", parameters(method)
    yield "game.pettingzoo", pettingzoo.__all__
    yield "env()", parameters(pettingzoo.env)
    yield "environment", public(pettingzoo.env("bob9").unwrapped)
    yield "report.bots", public(report.bots[0])
    yield "report.statistics", public(report.statistics["play"]["easy"]["Turns won"])
    written = json.loads(report.json())
    yield "JSON", written
    yield "JSON bots", written["bots"][0]
    yield "JSON statistics", written["statistics"]["play"]["easy"]["Turns won"]
    yield "CSV", (f"{n} {name}" for n, name in enumerate(report.csv().split()[0].split(","), 1))


def commands(command, path):
    below = getattr(command, "commands", {})
    words = (
        [*p.opts, *p.secondary_opts] if p.param_type_name == "option" else [p.metavar]
        for p in command.params
    )
    yield path, [*below, *(word for spellings in words for word in spellings)]
    for name, each in below.items():
        yield from commands(each, f"{path} {name}")


def fields(kind, path):
    """By the way to them from the view, since the names of the classes are not public."""
    for part in get_args(kind):
        yield from fields(part, path)
    if isinstance(kind, type) and issubclass(kind, Struct):
        yield path, public(kind)
        for name, hint in get_type_hints(kind).items():
            yield from fields(hint, f"{path}.{name}")


def of_a_game(game_info):
    yield f"{game_info.id} bots", game_info.bots
    yield f"{game_info.id} defaults", (f"{k}={v}" for k, v in game_info.options().values().items())
    for name, option in game_info.options.described().items():
        if not isinstance(option.allowed, range):
            yield f"{game_info.id} option {name}", map(str, option.allowed)
    yield from fields(game_info.view, f"{game_info.id} view")
    for section in game_info.statistics.SECTIONS:
        yield f"{game_info.id} measures of {section.key}", (each.name for each in section.measures)
        yield f"{game_info.id} rows of {section.key}", section.rows


def surface():
    parts = [api(), commands(typer.main.get_command(application()), "facedown")]
    parts += map(of_a_game, GAMES.values())
    return {owner: list(names) for part in parts for owner, names in part}
