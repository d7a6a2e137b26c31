// Plays a duel as game/games/wizard/engine does, for the millions of duels that a search needs.
// simulator.py lays the cards out in these structs, and a test replays duels on the real engine.

#pragma once

#include <algorithm>
#include <cstdint>

constexpr int TABLE_LIMIT = 7, DECK_SIZE = 20, FATIGUE = 5, MOST_ENERGY = 10;

enum Action { DAMAGE, HEAL, CHANGE, GRANT, DESTROY, RETURN, CHARM, DRAW, DISCARD, STEAL, ENERGY,
              SUMMON, CONJURE, REVIVE };
enum Trigger { ON_PLAY, ON_RALLY, ON_TURN, ON_DEATH };
enum Scope { UNTARGETED, ITSELF, CHOSEN, RANDOM, EVERY };
enum Reach { FRIENDS = 1, ENEMIES = 2, YOU = 4, OPPONENT = 8 };
enum Flag { GUARD = 1, SHIELD = 2, HASTE = 4, SUMMONED = 8, FRESH = 16, ATTACKED = 32 };

struct Effect { int action, scope, reach, amount, attack, life, keyword, card; };
struct Effects {
    int size;
    Effect items[3];
    const Effect *begin() const { return items; }
    const Effect *end() const { return items + size; }
};
// `burn` and `sensible_aim` are worked out by the real bots' code.
struct Card { int cost, attack, life, keywords, aim, burn, sensible_aim; Effects on[4]; };
struct CardSet { int size; const Card *cards[256]; };

template <class T, int CAPACITY> struct List {
    uint8_t size = 0;
    T items[CAPACITY];
    T *begin() { return items; }
    T *end() { return items + size; }
    const T *begin() const { return items; }
    const T *end() const { return items + size; }
    void add(T item) { items[size++] = item; }
    void erase(T *at) { std::copy(at + 1, end(), at); size--; }
    T take(T item) { erase(std::find(begin(), end(), item)); return item; }
};

struct Luck {
    uint64_t state;
    int below(int count) {
        state = state * 6364136223846793005u + 1442695040888963407u;
        return (state >> 32) * count >> 32;
    }
    template <class L> auto pick(const L &list) { return list.items[below(list.size)]; }
};

struct Creature {
    int16_t id;
    uint8_t card, seat, flags;
    int8_t attack, life, full_life;
    bool ready() const {
        return attack > 0 && !(flags & ATTACKED) && (flags & HASTE || !(flags & FRESH));
    }
};

struct Wizard {
    int16_t life = 20, energy = 0, turns = 0;
    List<uint8_t, DECK_SIZE> deck;
    List<uint8_t, 2 * DECK_SIZE> hand, discard;
    List<Creature, TABLE_LIMIT> table;
    bool has_room() const { return table.size < TABLE_LIMIT; }
};

// A target is a creature's id, a player as -1 - seat, or 0 for nothing.
using Targets = List<int16_t, 2 * TABLE_LIMIT + 2>;
inline int player(int seat) { return -1 - seat; }

enum MoveKind { END, PLAY, ATTACK };
struct Move { int kind, subject, target; };

struct Duel {
    const CardSet *set;
    Luck luck;
    Wizard wizards[2];
    int active = 0, next_id = 1;
    List<Creature, 2 * TABLE_LIMIT> fallen;

    const Card &card(int index) const { return *set->cards[index]; }
    const Wizard &mover() const { return wizards[active]; }
    const Wizard &defender() const { return wizards[1 - active]; }
    bool over() const { return wizards[0].life <= 0 || wizards[1].life <= 0; }

    Creature *creature(int id) {
        for (Wizard &wizard : wizards)
            for (Creature &each : wizard.table)
                if (each.id == id) return &each;
        return nullptr;
    }

    Targets candidates(int reach, int seat) const {
        Targets found;
        if (reach & OPPONENT) found.add(player(1 - seat));
        for (int side : {active, 1 - active})
            if (reach & (side == seat ? FRIENDS : ENEMIES))
                for (const Creature &each : wizards[side].table) found.add(each.id);
        if (reach & YOU) found.add(player(seat));
        return found;
    }

    Targets card_targets(const Card &played) const {
        Targets found = candidates(played.aim, active);
        if (!found.size && (played.life || !played.aim)) found.add(0);
        return found;
    }

    Targets attack_targets() const {
        Targets guards;
        for (const Creature &each : defender().table)
            if (each.flags & GUARD) guards.add(each.id);
        return guards.size ? guards : candidates(OPPONENT | ENEMIES, active);
    }

    bool can_pay(const Card &wanted) const {
        return wanted.cost <= mover().energy && (!wanted.life || mover().has_room());
    }

    void draw(Wizard &wizard) {
        if (wizard.deck.size) wizard.hand.add(wizard.deck.take(luck.pick(wizard.deck)));
    }

    int place(int seat, int index, int flags) {
        const Card &placed = card(index);
        wizards[seat].table.add({int16_t(next_id), uint8_t(index), uint8_t(seat),
                                 uint8_t(placed.keywords | flags | FRESH), int8_t(placed.attack),
                                 int8_t(placed.life), int8_t(placed.life)});
        return next_id++;
    }

    void damage(int target, int amount) {
        if (!amount) return;
        if (target < 0) { wizards[player(target)].life -= amount; return; }
        Creature &victim = *creature(target);
        if (victim.flags & SHIELD) victim.flags &= ~SHIELD;
        else victim.life -= amount;
    }

    void bury(Creature *dead) {
        Wizard &wizard = wizards[dead->seat];
        if (!(dead->flags & SUMMONED)) wizard.discard.add(dead->card);
        if (card(dead->card).on[ON_DEATH].size) fallen.add(*dead);
        wizard.table.erase(dead);
    }

    void bury_the_dead() {
        for (int side : {active, 1 - active})
            for (Creature *each = wizards[side].table.begin(); each != wizards[side].table.end();)
                if (each->life <= 0) bury(each);
                else each++;
    }

    void affect(const Effect &effect, int target) {
        if (effect.action == DAMAGE) return damage(target, effect.amount);
        if (target < 0) { wizards[player(target)].life += effect.amount; return; }
        Creature *victim = creature(target);
        Wizard &owner = wizards[victim->seat], &other = wizards[1 - victim->seat];
        switch (effect.action) {
        case HEAL:
            victim->life = std::min<int>(victim->life + effect.amount, victim->full_life);
            break;
        case CHANGE:
            victim->attack = std::max(victim->attack + effect.attack, 0);
            victim->life += effect.life;
            victim->full_life += effect.life;
            break;
        case GRANT: victim->flags |= effect.keyword; break;
        case DESTROY: bury(victim); break;
        case RETURN:
            if (!(victim->flags & SUMMONED)) owner.hand.add(victim->card);
            owner.table.erase(victim);
            break;
        case CHARM:
            if (!other.has_room()) break;
            victim->seat ^= 1;
            victim->flags |= FRESH;
            other.table.add(*victim);
            owner.table.erase(victim);
        }
    }

    void move_a_card(int action, int seat) {
        Wizard &own = wizards[seat], &other = wizards[1 - seat];
        if (action == DRAW) return draw(own);
        if (action == REVIVE) {
            List<uint8_t, 2 * DECK_SIZE> dead;
            for (int index : own.discard)
                if (card(index).life) dead.add(index);
            if (dead.size && own.has_room()) place(seat, own.discard.take(luck.pick(dead)), 0);
        } else if (other.hand.size) {
            (action == STEAL ? own.hand : other.discard).add(other.hand.take(luck.pick(other.hand)));
        }
    }

    void resolve_untargeted(const Effect &effect, int seat) {
        List<uint8_t, 255> costing;
        switch (effect.action) {
        case ENERGY: wizards[seat].energy += effect.amount; break;
        case SUMMON:
            if (wizards[seat].has_room()) place(seat, effect.card, SUMMONED);
            break;
        case CONJURE:
            for (int index = 0; index < set->size; index++)
                if (card(index).life && card(index).cost == effect.amount) costing.add(index);
            if (wizards[seat].has_room()) place(seat, luck.pick(costing), SUMMONED);
            break;
        default:
            for (int count = 0; count < effect.amount; count++) move_a_card(effect.action, seat);
        }
    }

    void resolve(const Effects &effects, int seat, int source, int chosen) {
        for (const Effect &effect : effects) {
            Targets reached;
            for (int target : candidates(effect.reach, seat))
                if (effect.scope == ITSELF ? target == source
                    : effect.scope == CHOSEN ? target == chosen : target != source)
                    reached.add(target);
            if (effect.scope == UNTARGETED) resolve_untargeted(effect, seat);
            else if (effect.scope == RANDOM && reached.size) affect(effect, luck.pick(reached));
            else for (int target : reached) affect(effect, target);
            if (over()) return;
            bury_the_dead();
        }
    }

    void trigger(int id, Trigger when, int chosen = 0) {
        Creature *source = creature(id);
        if (source && source->seat == active && !over())
            resolve(card(source->card).on[when], active, id, chosen);
    }

    void resolve_deaths() {
        while (fallen.size && !over()) {
            Creature dead = fallen.items[0];
            fallen.erase(fallen.begin());
            resolve(card(dead.card).on[ON_DEATH], dead.seat, dead.id, 0);
        }
    }

    void begin_turn(int seat) {
        Wizard &wizard = wizards[active = seat];
        wizard.energy = std::min<int>(++wizard.turns, MOST_ENERGY);
        for (Wizard &side : wizards)
            for (Creature &each : side.table) each.flags &= ~(FRESH | ATTACKED);
        if (wizard.deck.size) draw(wizard);
        else wizard.life -= FATIGUE;
        for (int id : candidates(FRIENDS, seat)) trigger(id, ON_TURN);
    }

    void play_card(int index, int target) {
        Wizard &wizard = wizards[active];
        wizard.energy -= card(wizard.hand.take(index)).cost;
        if (!card(index).life) {
            wizard.discard.add(index);
            return resolve(card(index).on[ON_PLAY], active, 0, target);
        }
        bool outnumbered = wizard.table.size < defender().table.size;
        int id = place(active, index, 0);
        trigger(id, ON_PLAY, target);
        if (outnumbered) trigger(id, ON_RALLY);
    }

    void attack(int id, int target) {
        Creature &attacker = *creature(id);
        attacker.flags |= ATTACKED;
        damage(target, attacker.attack);
        if (target < 0) return;
        damage(id, creature(target)->attack);
        bury_the_dead();
    }

    void act(Move move) {
        if (move.kind == PLAY) play_card(move.subject, move.target);
        else if (move.kind == ATTACK) attack(move.subject, move.target);
        else begin_turn(1 - active);
        resolve_deaths();
    }

    Duel after(Move move) const {
        Duel next = *this;
        next.act(move);
        return next;
    }
};
