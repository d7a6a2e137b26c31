// Chooses moves as the `normal` bot does (game/games/wizard/bots/basic.py).
// Only the search for a win in this turn is simpler than the real bot's.

#pragma once

#include <cmath>

#include "duel.hpp"

// In the order of simulator.py's `_TASTE`, which takes them from the real bot.
struct Taste {
    double win, life, card, card_near_the_end, short_deck, body, toughness, guard, shield,
        each_turn, on_death, danger, tempo;
};
static Taste taste;

static double strength(const Duel &duel, const Wizard &wizard) {
    double each_card = wizard.deck.size > taste.short_deck ? taste.card : taste.card_near_the_end;
    double total = taste.life * std::sqrt(wizard.life) + each_card * wizard.hand.size;
    for (const Creature &each : wizard.table) {
        total += taste.body + each.attack + taste.toughness * each.life;
        if (each.flags & GUARD) total += taste.guard;
        if (each.flags & SHIELD) total += taste.shield * (each.attack + 1);
        if (duel.card(each.card).on[ON_TURN].size) total += taste.each_turn;
        if (duel.card(each.card).on[ON_DEATH].size) total += taste.on_death;
    }
    return total;
}

static double standing(const Duel &duel) {
    const Wizard &own = duel.mover(), &other = duel.defender();
    if (own.life <= 0) return other.life <= 0 ? 0 : -taste.win;
    if (other.life <= 0) return taste.win;
    int excess = (own.deck.size ? 0 : FATIGUE) - own.life;
    for (const Creature &each : other.table) excess += each.attack;
    for (const Creature &each : own.table) excess -= each.flags & GUARD ? each.life : 0;
    return strength(duel, own) - strength(duel, other) - (excess >= 0 ? taste.danger + excess : 0);
}

static int needed(const Duel &duel) {
    return duel.defender().life - (duel.defender().deck.size ? 0 : FATIGUE);
}

static int reach(const Duel &duel, const Effects &effects) {
    int total = 0;
    for (const Effect &effect : effects)
        if (effect.action == DAMAGE && effect.reach & OPPONENT) total += effect.amount;
        else if (effect.action == CHANGE && effect.attack > 0)
            total += effect.attack * (effect.scope == EVERY ? duel.mover().table.size : 1);
        else if (effect.action == SUMMON && duel.card(effect.card).keywords & HASTE)
            total += duel.card(effect.card).attack;
        else if (effect.action == GRANT && effect.keyword == HASTE) total += duel.mover().energy;
    return total;
}

static bool has_hope(const Duel &duel) {
    int total = 0;
    for (const Creature &each : duel.mover().table)
        total += each.ready() * each.attack + reach(duel, duel.card(each.card).on[ON_DEATH]);
    for (int index : duel.mover().hand) {
        const Card &card = duel.card(index);
        if (!duel.can_pay(card)) continue;
        total += card.keywords & HASTE ? card.attack : 0;
        for (const Effects &effects : card.on) total += reach(duel, effects);
    }
    return total >= needed(duel);
}

// Says whether this turn can win, and sets `first` to the move that begins it.
static bool wins(const Duel &duel, Move &first, int &effort, bool may_play) {
    first = {END, 0, 0};
    if (duel.mover().life <= 0) return false;
    if (needed(duel) <= 0) return true;
    if (--effort < 0 || !has_hope(duel)) return false;
    Move next;
    Targets targets = duel.attack_targets();
    bool open = targets.items[0] < 0;
    int blows = 0;
    for (const Creature &each : duel.mover().table)
        if (open && each.ready() && (blows += each.attack) >= needed(duel))
            return first = {ATTACK, each.id, targets.items[0]}, true;
    for (int index : duel.mover().hand)
        if (may_play && duel.can_pay(duel.card(index)))
            for (int target : duel.card_targets(duel.card(index)))
                if (wins(duel.after(first = {PLAY, index, target}), next, effort, true)) return true;
    for (const Creature &each : duel.mover().table)
        if (each.ready() && (!open || reach(duel, duel.card(each.card).on[ON_DEATH])))
            for (int target : targets)
                if (wins(duel.after(first = {ATTACK, each.id, target}), next, effort, false))
                    return true;
    return false;
}

struct Offer { double gain; Move play; };
using Offers = List<Offer, 2 * DECK_SIZE>;
struct Purchase { double total; uint64_t chosen; };

static Offers offers_of(const Duel &duel) {
    Offers offers;
    double before = standing(duel);
    for (int index : duel.mover().hand) {
        const Card &card = duel.card(index);
        if (!duel.can_pay(card)) continue;
        Offer best{-INFINITY, {}};
        for (int target : duel.card_targets(card)) {
            Move play{PLAY, index, target};
            double gain = standing(duel.after(play)) - before + taste.tempo * card.cost;
            if (gain > best.gain) best = {gain, play};
        }
        if (best.play.kind == PLAY) offers.add(best);
    }
    return offers;
}

static Purchase best_purchase(const Duel &duel, const Offers &offers) {
    constexpr int RICHEST = 31;
    Purchase within[RICHEST + 1] = {};
    int energy = std::min<int>(duel.mover().energy, RICHEST);
    for (int number = 0; number < offers.size; number++) {
        const Offer &offer = offers.items[number];
        for (int spent = energy, cost = duel.card(offer.play.subject).cost; spent >= cost; spent--) {
            Purchase rest = within[spent - cost];
            if (rest.total + offer.gain > within[spent].total)
                within[spent] = {rest.total + offer.gain, rest.chosen | uint64_t(1) << number};
        }
    }
    return within[energy];
}

static Move next_play(const Duel &duel) {
    Offers offers = offers_of(duel);
    Purchase plan = best_purchase(duel, offers);
    Offer best{-INFINITY, {}};
    for (int number = 0; number < offers.size; number++) {
        Offer offer = offers.items[number];
        double urgency = offer.gain;
        for (const Effect &effect : duel.card(offer.play.subject).on[ON_PLAY]) {
            if (effect.scope == EVERY && effect.reach == FRIENDS) urgency -= taste.win;
            if (effect.action != ENERGY) continue;
            Duel richer = duel.after(offer.play);
            if (offer.gain + best_purchase(richer, offers_of(richer)).total > plan.total)
                return offer.play;
        }
        if (plan.chosen >> number & 1 && urgency > best.gain) best = {urgency, offer.play};
    }
    return best.play;
}

static bool wins(const Duel &duel, Move &first) {
    int effort = 150;
    return wins(duel, first, effort, true);
}

static Move normal_move(const Duel &duel) {
    Move best;
    if (wins(duel, best)) return best;
    if ((best = next_play(duel)).kind == PLAY) return best;
    double most = standing(duel);
    Targets targets = duel.attack_targets();
    for (const Creature &each : duel.mover().table)
        if (each.ready())
            for (int target : targets) {
                Move attack{ATTACK, each.id, target};
                if (double after = standing(duel.after(attack)); after > most)
                    most = after, best = attack;
            }
    return best;
}
