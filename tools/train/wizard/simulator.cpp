// Plays whole duels between the `normal` bot and the planner, for simulator.py.

#include "normal.hpp"
#include "planner.hpp"

// A width of 0 stands for `normal`. The planner misjudges each plan by up to `noise` hundredths.
struct Pilot { int width, noise; };

// One duel, in which seat 0 goes first. `dearest_kept` is each seat's rule for its mulligan.
struct Setup { int seed, extra_life, dearest_kept[2]; Pilot pilots[2]; int decks[2][DECK_SIZE]; };

// Where the moves go, and the network's inputs at the end of each turn. Either may be null.
struct Log { Move *moves; uint8_t *inputs; };

static void deal(Duel &duel, Wizard &wizard, const int *deck, int dearest_kept) {
    for (int number = 0; number < DECK_SIZE; number++) wizard.deck.add(deck[number]);
    for (int number = 0; number < 5; number++) duel.draw(wizard);
    List<uint8_t, 5> changed;
    for (int index : wizard.hand)
        if (duel.card(index).cost > dearest_kept) changed.add(index);
    for (int index : changed) wizard.hand.take(index), duel.draw(wizard);
    for (int index : changed) wizard.deck.add(index);
    std::sort(wizard.deck.begin(), wizard.deck.end());
}

static Line next_moves(const Duel &duel, Pilot pilot, Planner &planner, Luck &guesses) {
    Duel imagined = duel;  // With other luck, so that the bot can't foresee a roll.
    guesses.below(1);
    imagined.luck = guesses;
    if (!pilot.width) return {1, {normal_move(imagined)}};
    if (Move first; wins(imagined, first)) return {1, {first}};
    planner.search(imagined, pilot.width);
    int chosen = 0;
    float best = -INFINITY;
    Luck errors{guesses.state * 31 + 7};
    for (int number = 0; number < int(planner.found.size()); number++) {
        float seen = planner.found[number].odds + errors.below(100 * pilot.noise) / 1e4f;
        if (seen > best) best = seen, chosen = number;
    }
    return planner.line(chosen);
}

// Returns the number of turns that were ended.
static int play_out(Duel &duel, const Pilot *pilots, Planner &planner, Log &log) {
    int turns = 0;
    for (Luck guesses{~duel.luck.state}; !duel.over();)
        for (Move move : next_moves(duel, pilots[duel.active], planner, guesses)) {
            turns += move.kind == END;
            if (log.moves) *log.moves++ = move;
            if (log.inputs && move.kind == END) {
                each_input(duel, true, [&](int input, int value) { log.inputs[input] += value; });
                log.inputs += FIGURES + 2 * PILES * duel.set->size;
            }
            uint64_t before = duel.luck.state;
            duel.act(move);
            if (duel.over() || duel.luck.state != before) break;
        }
    return turns;
}

extern "C" void set_taste(const Taste *given) { taste = *given; }

// Plays `count` duels, and writes both final lives and the turns of each. A duel's row of `choices`
// says which of `variants` stands for each card.
extern "C" void play(int count, const Setup *setups, const Card *variants, int set_size,
                     const int *choices, const Network *network, int *results, Move *moves,
                     uint8_t *inputs) {
    Planner planner{*network, {}};
    Log log{moves, inputs};
    for (const Setup *setup = setups; setup < setups + count; setup++) {
        CardSet set{set_size, {}};
        for (int index = 0; index < set_size; index++) set.cards[index] = variants + *choices++;
        Duel duel{&set, {uint64_t(setup->seed) * 0x9E3779B97F4A7C15u}};
        duel.wizards[1].life += setup->extra_life;
        for (int seat : {0, 1})
            deal(duel, duel.wizards[seat], setup->decks[seat], setup->dearest_kept[seat]);
        duel.begin_turn(0);
        int turns = play_out(duel, setup->pilots, planner, log);
        for (const Wizard &wizard : duel.wizards) *results++ = wizard.life;
        *results++ = turns;
    }
}
