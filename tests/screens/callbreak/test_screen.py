from game import Match, bot
from game.app.play.result import ResultPanel
from game.screens.callbreak.lessons import TRUMPS
from tests.screens.reading import words_on


def play_until(app, condition):
    player = bot("callbreak", "easy", seed=1)
    while app.until_my_turn() and not condition(app.screen.view):
        app.make(player.choose(app.screen.view, list(app.screen.legal)))


def test_a_dimmed_card_says_why(app):
    app.show(TRUMPS.match("callbreak"), 0)
    app.press("AH")
    assert app.prompt == "You have no clubs, so you must play a trump: spades."


def test_a_card_is_played_by_dragging_it_to_the_felt_and_nowhere_else(app):
    screen, made = app.show(TRUMPS.match("callbreak"), 0), []
    screen.submit = made.append
    app.drag("4S", "last trick")
    app.drag("6S", "felt")
    assert made == ["6S"]


def test_a_promise_that_is_too_low_says_what_is_needed(app):
    match = Match("callbreak", seed=110)
    match.play(0, "trump H 7")
    app.show(match, 1)
    app.press("number 7")
    assert app.prompt == "The least you may say now is 8."


def test_stopping_asks_first_and_a_double_click_ends_nothing(app):
    app.store.settings.change(animation_speed="instant")
    app.start("callbreak", seed=1, deals=0)
    play_until(app, lambda view: view.phase == "again")
    stop = app.spot("stop")
    app.press("stop")
    assert app.prompt == "End the game for everyone?"
    app.click(stop)
    assert app.prompt == "Play again, or stop and end the game?"
    app.press("stop", "confirm")
    app.until_on(ResultPanel)


def test_the_sheet_stays_open_when_the_next_deal_starts_at_once(app):
    app.store.settings.change(animation_speed="instant")
    app.start("callbreak", seed=1, deals=2)
    play_until(app, lambda view: view.deal == 2)
    assert app.screen.shows_sheet
    app.press("close sheet")
    app.click(app.spot("pass"))
    assert (app.screen.shows_sheet, app.screen.sent) == (False, None)


def test_a_half_made_call_says_what_is_missing_and_escape_goes_back_to_pass(app):
    made, screen = [], app.show(Match("callbreak", seed=110), 0)
    screen.submit = made.append
    app.press("number 7")
    assert app.prompt == "Now pick the suit to make trump, or pass."
    app.press("confirm")
    app.tap("escape", "enter")
    assert made == ["pass"]


def test_a_bid_can_be_typed(app):
    made, screen = [], app.show(Match("callbreak", seed=1, rules="standard"), 0)
    screen.submit = made.append
    app.tap("3", "enter")
    assert made == ["bid 3"]


def test_the_scores_say_which_deal_it_is(app):
    app.show(Match("callbreak", seed=1, deals=5), 0)
    assert {"Scores", "Deal 1/5"} <= set(words_on(app))
