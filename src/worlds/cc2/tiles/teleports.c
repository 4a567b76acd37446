/* The four colours of teleport, and gates as blue teleports use them. An actor is sent by walking
 * it through candidates, until a test from one passes or it is back where it started. */
#include "worlds/cc2/rules/effects.h"

static enum cc2_terrain terrain_of(const struct cc2 *cc2, cell_index at)
{
    return cc2->cells[at].tile.terrain;
}

/* The next teleport or gate, wrapping round. There is always one: the walk's origin. */
static cell_index forward_from(const struct cc2 *cc2, cell_index at)
{
    cell_index next = bit_set_after(cc2->teleports, at, cc2_level_area(cc2->level));
    return next != NO_MEMBER ? next : bit_set_after(cc2->teleports, -1, cc2_level_area(cc2->level));
}

static cell_index backward_from(const struct cc2 *cc2, cell_index at)
{
    cell_index next = bit_set_before(cc2->teleports, at);
    return next != NO_MEMBER ? next : bit_set_before(cc2->teleports, cc2_level_area(cc2->level));
}

static bool is_free(const struct cc2 *cc2, cell_index at, enum cc2_terrain teleport)
{
    return terrain_of(cc2, at) == teleport && cc2->cells[at].occupant == NO_SLOT;
}

static void visit(struct cc2 *cc2, struct cc2_actor *actor, cell_index at)
{
    bool was_inside = cc2->cells[actor->at].has_inmate;
    bool goes_inside = cc2_terrain_is_gate(terrain_of(cc2, at));
    cc2_vacate(cc2, actor->at);
    cc2->cells[actor->at].has_inmate = false;
    actor->at = at;
    if (goes_inside)
        cc2->cells[at].has_inmate = true;
    else
        cc2_occupy(cc2, actor);
    if (was_inside || goes_inside)
        cc2_set_held(cc2, actor, goes_inside);
    if (terrain_of(cc2, at) == CC2_BLUE_TELEPORT)
        actor->slide = CC2_HARD_SLIDE;
}

/* Visits a teleport, and tests `ways` directions clockwise from `first`. */
static bool comes_out_at(struct cc2 *cc2, struct cc2_actor *actor, cell_index at,
                         enum direction first, int32_t ways)
{
    visit(cc2, actor, at);
    for (int32_t turn = 0; turn < ways; turn++) {
        enum direction way = direction_turned(first, (enum turn)turn);
        if (cc2_test(cc2, actor, way, CC2_FOR_TELEPORT).passed) {
            actor->facing = way;
            cc2_report(cc2, actor, CC2_TELEPORTED);
            return true;
        }
    }
    return false;
}

static void put_back(struct cc2 *cc2, struct cc2_actor *actor, cell_index origin)
{
    visit(cc2, actor, origin);
    CC2_FACT(cc2, actor, "no other teleport has a way out");
}

/* One that has not just arrived gives up its slide, if that is blocked. */
static bool is_to_be_sent(struct cc2 *cc2, struct cc2_actor *actor)
{
    if (cc2->arriving == actor)
        return true;
    if (actor->blocked) {
        actor->slide = CC2_NO_SLIDE;
        if (cc2_kind_of(actor) == CC2_ROLLING_BALL)
            cc2_destroy(cc2, actor, CC2_CRASHED);
    }
    return false;
}

void cc2_rest_on_red_teleport(struct cc2 *cc2, struct cc2_actor *actor)
{
    cell_index origin = actor->at;
    if (cc2_is(actor, CC2_PLAYERS))
        actor->memory.momentum = true;
    if (cc2_is_off(cc2, origin) || !is_to_be_sent(cc2, actor))
        return;
    actor->slide = CC2_SOFT_SLIDE;
    for (cell_index at = forward_from(cc2, origin); at != origin; at = forward_from(cc2, at))
        if (is_free(cc2, at, CC2_RED_TELEPORT) && !cc2_is_off(cc2, at) &&
            comes_out_at(cc2, actor, at, actor->facing, DIRECTION_COUNT))
            return;
    put_back(cc2, actor, origin);
}

/* The origin counts as free. */
static cell_index next_free_green(const struct cc2 *cc2, cell_index at, cell_index origin)
{
    do
        at = forward_from(cc2, at);
    while (at != origin && !is_free(cc2, at, CC2_GREEN_TELEPORT));
    return at;
}

void cc2_rest_on_green_teleport(struct cc2 *cc2, struct cc2_actor *actor)
{
    cell_index origin = actor->at;
    if (!is_to_be_sent(cc2, actor))
        return;
    int32_t others = 0;
    for (cell_index at = forward_from(cc2, origin); at != origin; at = forward_from(cc2, at))
        others += terrain_of(cc2, at) == CC2_GREEN_TELEPORT;
    if (others == 0)
        return;
    int32_t skipped = cc2_draw(cc2) % others;
    enum direction first = (enum direction)(cc2_draw(cc2) % DIRECTION_COUNT);

    cell_index at = next_free_green(cc2, origin, origin);
    for (; skipped > 0; skipped--)
        at = next_free_green(cc2, at, origin);
    for (; at != origin; at = next_free_green(cc2, at, origin))
        if (comes_out_at(cc2, actor, at, first, DIRECTION_COUNT))
            return;
    put_back(cc2, actor, origin);
}

void cc2_rest_on_yellow_teleport(struct cc2 *cc2, struct cc2_actor *actor)
{
    cell_index origin = actor->at;
    if (!is_to_be_sent(cc2, actor))
        return;
    actor->slide = CC2_SOFT_SLIDE;
    if (cc2_is(actor, CC2_PLAYERS))
        actor->memory.momentum = true;
    for (cell_index at = backward_from(cc2, origin); at != origin; at = backward_from(cc2, at))
        if (is_free(cc2, at, CC2_YELLOW_TELEPORT) && comes_out_at(cc2, actor, at, actor->facing, 1))
            return;
    put_back(cc2, actor, origin);
    if (!cc2_is(actor, CC2_LIGHT_BLOCKS) && !cc2->cells[origin].tile.no_sign &&
        cc2_pick_up(cc2, actor, CC2_CARRIED_TELEPORT))
        actor->slide = CC2_NO_SLIDE;
}

/* All of a blue teleport's wires are in one. */
static int32_t circuit_of_teleport(const struct cc2 *cc2, cell_index at)
{
    return cc2->sites[at].circuits[__builtin_ctz(cc2->sites[at].terminals)];
}

static int32_t circuit_of_output(const struct cc2 *cc2, cell_index gate)
{
    const struct cc2_tile *tile = &cc2->cells[gate].tile;
    return cc2->sites[gate]
        .circuits[tile->terrain == CC2_COUNTER_GATE ? DIRECTION_LEFT : tile->facing];
}

static void send_through(struct cc2 *cc2, struct cc2_actor *actor, int32_t circuit)
{
    cell_index origin = actor->at;
    for (cell_index at = backward_from(cc2, origin); at != origin; at = backward_from(cc2, at)) {
        if (!cc2_is_in_circuit(cc2, at, circuit))
            continue;
        if (is_free(cc2, at, CC2_BLUE_TELEPORT) && comes_out_at(cc2, actor, at, actor->facing, 1))
            return;
        if (cc2_terrain_is_gate(terrain_of(cc2, at)) && !cc2->cells[at].has_inmate) {
            visit(cc2, actor, at);
            if (cc2->circuits[circuit_of_output(cc2, at)].powered)
                return;
        }
    }
    put_back(cc2, actor, origin);
}

static bool hangs_the_original(const struct cc2 *cc2, cell_index wired)
{
    cell_index first = forward_from(cc2, -1);
    while (terrain_of(cc2, first) != CC2_BLUE_TELEPORT || cc2_is_wired(cc2, first))
        first = forward_from(cc2, first);
    return cc2->level->survey->circuits[circuit_of_teleport(cc2, wired)].first_cell > first;
}

static void send_among_unwired(struct cc2 *cc2, struct cc2_actor *actor)
{
    cell_index origin = actor->at;
    bool has_met_since_wrapping = false;
    for (cell_index at = backward_from(cc2, origin); at != origin; at = backward_from(cc2, at)) {
        if (!is_free(cc2, at, CC2_BLUE_TELEPORT))
            continue;
        bool has_wrapped = at > origin;
        if (!cc2_is_wired(cc2, at)) {
            has_met_since_wrapping = has_wrapped;
            if (comes_out_at(cc2, actor, at, actor->facing, 1))
                return;
        } else if (has_wrapped && !has_met_since_wrapping && hangs_the_original(cc2, at)) {
            cc2_note_ending(cc2, CC2_TELEPORT_LOCK_UP);
            return;
        }
    }
    put_back(cc2, actor, origin);
}

void cc2_rest_on_blue_teleport(struct cc2 *cc2, struct cc2_actor *actor)
{
    if (!is_to_be_sent(cc2, actor))
        return;
    if (cc2_is_wired(cc2, actor->at))
        send_through(cc2, actor, circuit_of_teleport(cc2, actor->at));
    else
        send_among_unwired(cc2, actor);
}

void cc2_rest_on_gate(struct cc2 *cc2, struct cc2_actor *actor)
{
    if (actor->held && cc2->cells[actor->at].has_inmate)
        send_through(cc2, actor, circuit_of_output(cc2, actor->at));
}
