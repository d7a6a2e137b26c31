// Plans a turn as the `hard` bot does: see features.py, network.py and turn_planner.py in
// game/games/wizard/bots. It plans afresh only after luck, and not after every move.

#pragma once

#include <cmath>
#include <cstring>
#include <initializer_list>
#include <vector>

#include "duel.hpp"

constexpr int PUBLIC = 37, PRIVATE = 8, FIGURES = 2 * (PUBLIC + PRIVATE), PILES = 4, LARGEST = 99;
constexpr int WIDE = 64, NARROW = 16;
constexpr float CERTAIN = 20, UNSPENT_ENERGY = 0.15, HOPELESS = 1.2;

// Each layer has a row for each of its inputs. The first has the figures, and then each pile's cards.
struct Network { const float *first, *first_bias, *second, *second_bias, *last, *last_bias; };

static int spendable(const Duel &duel, const Wizard &wizard, int energy) {
    uint64_t sums = 1;
    for (int index : wizard.hand) sums |= sums << duel.card(index).cost;
    return 63 - __builtin_clzll(sums & ((uint64_t(2) << std::min(energy, 60)) - 1));
}

struct Figures {
    int size = 0, values[FIGURES];
    void add(std::initializer_list<int> more) { for (int value : more) values[size++] = value; }
    void add_capped(int value, std::initializer_list<int> limits) {
        for (int limit : limits) values[size++] = std::clamp(value, 0, limit);
    }

    Figures(const Duel &duel, bool both_hands) {
        add_side(duel, duel.mover(), duel.defender(), 1, true);
        add_side(duel, duel.defender(), duel.mover(), 0, both_hands);
    }

    void add_side(const Duel &duel, const Wizard &own, const Wizard &foe, int tie, bool open) {
        int lacking = foe.life - add_table(own) - (foe.deck.size ? 0 : FATIGUE);
        for (const Creature &each : foe.table) lacking += each.flags & GUARD ? each.life : 0;
        add_capped(own.life, {3, 6, 10, 15, 22, LARGEST});
        add_capped(own.deck.size, {1, 3, 6, LARGEST});
        add_capped(own.hand.size, {1, 2, 4, LARGEST});
        add_capped(lacking, {1, 4, 9});
        add_capped(turns_left(own) - turns_left(foe) + tie, {1, 3});
        add_capped(own.turns + 1, {3, 6, MOST_ENERGY});
        bool outnumbered = own.table.size < foe.table.size;
        add({outnumbered});
        if (open) add_hand(duel, own, lacking, outnumbered);
        else add({0, 0, 0, 0, 0, 0, 0, 0});
    }

    static int turns_left(const Wizard &own) {
        return own.deck.size + (own.life + FATIGUE - 1) / FATIGUE;
    }

    // Returns the table's attack.
    int add_table(const Wizard &own) {
        int attack = 0, cover = 0, life = 0, guards = 0, guard_attack = 0, shields = 0;
        int shield_attack = 0, strongest = 0, frailest = 0, frail = 0, frail_attack = 0;
        int middling = 0, middling_attack = 0;
        for (const Creature &each : own.table) {
            attack += each.attack, life += each.life;
            strongest = std::max<int>(strongest, each.attack);
            if (each.flags & GUARD) cover += each.life, guards++, guard_attack += each.attack;
            if (each.flags & SHIELD) shields++, shield_attack += each.attack;
            if (each.life <= 4) middling++, middling_attack += each.attack;
            if (each.life <= 2) frail++, frail_attack += each.attack;
            frailest += each.life == 1;
        }
        add({attack, cover, life, own.table.size, guards, guard_attack, shields, shield_attack,
             strongest, frailest, frail, frail_attack, middling, middling_attack});
        return attack;
    }

    void add_hand(const Duel &duel, const Wizard &own, int lacking, bool outnumbered) {
        int energy = std::min(own.turns + 1, MOST_ENERGY);
        int creatures = 0, too_dear = 0, damage = 0, rallies = 0;
        for (int index : own.hand) {
            const Card &card = duel.card(index);
            creatures += card.life > 0;
            if (card.cost > energy) too_dear += card.cost - energy;
            else damage += card.burn, rallies += card.on[ON_RALLY].size > 0;
        }
        add({1, spendable(duel, own, energy), creatures, too_dear, damage, rallies * outnumbered});
        add_capped(lacking - damage, {1, 5});
    }
};

// Calls `add` with the number and the value of each of the network's inputs that is not 0.
template <class Add> void each_input(const Duel &duel, bool both_hands, Add add) {
    Figures figures(duel, both_hands);
    for (int input = 0; input < FIGURES; input++)
        if (figures.values[input]) add(input, figures.values[input]);
    for (int side : {0, 1}) {
        const Wizard &wizard = side ? duel.defender() : duel.mover();
        int cards = duel.set->size, table = FIGURES + side * PILES * cards;
        for (const Creature &each : wizard.table) add(table + each.card, 1);
        for (int index : wizard.discard) add(table + cards + index, 1);
        if (side && !both_hands) break;
        for (int index : wizard.hand) add(table + 2 * cards + index, 1);
        for (int index : wizard.deck) add(table + 3 * cards + index, 1);
    }
}

using Lanes = float __attribute__((vector_size(4 * NARROW), aligned(4)));

static float log_odds(const Network &network, const Duel &duel, bool both_hands) {
    const Wizard &own = duel.mover(), &other = duel.defender();
    if (own.life <= 0) return other.life <= 0 ? 0 : -CERTAIN;
    if (other.life <= (other.deck.size ? 0 : FATIGUE)) return CERTAIN;
    constexpr int PARTS = WIDE / NARROW;
    Lanes wide[PARTS], narrow[PARTS] = {*(const Lanes *)network.second_bias};
    std::memcpy(wide, network.first_bias, sizeof wide);
    each_input(duel, both_hands, [&](int input, float value) {
        const Lanes *row = (const Lanes *)network.first + input * PARTS;
        for (int part = 0; part < PARTS; part++) wide[part] += value * row[part];
    });
    for (Lanes &part : wide) part = part > 0 ? part : 0;
    for (int lane = 0; lane < NARROW; lane++)
        for (int part = 0; part < PARTS; part++)
            narrow[part] += wide[part][lane] * ((const Lanes *)network.second)[part * NARROW + lane];
    Lanes sums = narrow[0] + narrow[1] + narrow[2] + narrow[3];
    sums = (sums > 0 ? sums : 0) * *(const Lanes *)network.last;
    float odds = *network.last_bias;
    for (int lane = 0; lane < NARROW; lane++) odds += sums[lane];
    return odds;
}

// Is equal for positions that differ only in how they were reached.
static uint64_t position(const Duel &duel) {
    auto mixed = [](uint64_t bits) {
        bits *= 0x9E3779B97F4A7C15u;
        return (bits ^ bits >> 29) * 0xBF58476D1CE4E5B9u >> 7;
    };
    const Wizard &own = duel.mover();
    uint64_t key = mixed(uint64_t(own.energy + 1) << 48 ^ uint16_t(own.life) << 15 ^
                         uint8_t(duel.defender().life));
    for (int index : own.hand) key += mixed(uint64_t(index + 1) << 56);
    for (const Wizard &wizard : duel.wizards)
        for (const Creature &each : wizard.table)
            key += mixed(each.card | each.seat << 8 | each.attack << 9 | each.life << 16 |
                         uint64_t(each.flags & (GUARD | SHIELD | ATTACKED)) << 24 |
                         uint64_t(2 + each.ready()) << 32);
    return key;
}

using Line = List<Move, 64>;

// Holds one way to play the turn: the plan that it extends, and one more move.
struct Plan { Duel duel; int parent; Move move; float odds, promise; uint64_t key; };

struct Planner {
    const Network &network;
    std::vector<Plan> found;

    // Fills `found` with ways to finish the turn that end differently.
    void search(const Duel &duel, int width, bool both_hands = false) {
        found.clear();
        add(duel, -1, {}, both_hands);
        float best = found[0].odds;
        for (std::vector<int> beam{0}; !beam.empty();) {
            int begin = found.size();
            for (int parent : beam) extend(parent, both_hands);
            beam.clear();
            for (int number = begin; number < int(found.size()); number++)
                beam.push_back(number), best = std::max(best, found[number].odds);
            std::sort(beam.begin(), beam.end(),
                      [&](int one, int other) { return found[one].promise > found[other].promise; });
            if (int(beam.size()) > width) beam.resize(width);
            while (!beam.empty() && found[beam.back()].promise <= best - HOPELESS) beam.pop_back();
        }
    }

    // Returns a plan's moves, the `END` included.
    Line line(int number) const {
        Line moves;
        write(number, moves);
        for (Move blow : blows(found[number].duel)) moves.add(blow);
        moves.add({END, 0, 0});
        return moves;
    }

  private:
    static List<Move, TABLE_LIMIT> blows(const Duel &duel) {
        List<Move, TABLE_LIMIT> attacks;
        for (const Creature &each : duel.defender().table)
            if (each.flags & GUARD) return attacks;
        for (const Creature &each : duel.mover().table)
            if (each.ready()) attacks.add({ATTACK, each.id, player(1 - duel.active)});
        return attacks;
    }

    // Plays a card, after attacking with each creature that could not attack afterwards.
    static Duel after_play(const Duel &duel, Move play, Line *moves = nullptr) {
        Duel after = duel.after(play);
        List<Move, TABLE_LIMIT> first;
        for (Move blow : blows(duel))
            if (!after.creature(blow.subject)) first.add(blow);
        if (!first.size) return after;
        after = duel;
        for (Move blow : first) {
            after.act(blow);
            if (moves) moves->add(blow);
        }
        if (!after.over()) after.act(play);
        return after;
    }

    void write(int number, Line &moves) const {
        const Plan &plan = found[number];
        if (plan.parent < 0) return;
        write(plan.parent, moves);
        if (plan.move.kind == PLAY) after_play(found[plan.parent].duel, plan.move, &moves);
        moves.add(plan.move);
    }

    void extend(int parent, bool both_hands) {
        Duel duel = found[parent].duel;
        if (duel.over()) return;
        const auto &hand = duel.mover().hand;
        for (const uint8_t &index : hand) {
            const Card &card = duel.card(index);
            if (!duel.can_pay(card) || std::find(hand.begin(), &index, index) != &index) continue;
            for (int target : duel.card_targets(card))
                if (Move play{PLAY, index, target}; is_sensible(duel, card, target))
                    add(after_play(duel, play), parent, play, both_hands);
        }
        Targets targets = duel.attack_targets();
        for (const Creature &each : duel.mover().table)
            for (int target : targets)
                if (Move attack{ATTACK, each.id, target}; each.ready() && target > 0)
                    add(duel.after(attack), parent, attack, both_hands);
    }

    static bool is_sensible(Duel &duel, const Card &card, int target) {
        if (target <= 0) return target != player(duel.active);
        const Creature &victim = *duel.creature(target);
        return card.sensible_aim & (victim.seat == duel.active ? FRIENDS : ENEMIES) ||
               (victim.seat == duel.active && duel.card(victim.card).on[ON_DEATH].size);
    }

    void add(const Duel &duel, int parent, Move move, bool both_hands) {
        uint64_t key = position(duel);
        for (const Plan &plan : found)
            if (plan.key == key) return;
        Plan &plan = found.emplace_back(Plan{duel, parent, move, 0, 0, key});
        int16_t &life = plan.duel.wizards[1 - duel.active].life;
        for (Move blow : blows(duel)) life -= plan.duel.creature(blow.subject)->attack;
        plan.odds = log_odds(network, plan.duel, both_hands);
        life = duel.defender().life;
        plan.promise = plan.odds + UNSPENT_ENERGY * spendable(duel, duel.mover(), duel.mover().energy);
    }
};
