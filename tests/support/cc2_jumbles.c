/* Each level is made of only a few kinds of thing, so that they meet each other often. */
#include "support/cc2_jumbles.h"

#include "base/array.h"
#include "sim/random.h"

/* A large one takes more than one word of each set of cells or actors. */
enum { SMALL_SIDE = 6, LARGE_SIDE = 16, ONE_LARGE_IN = 25 };
enum { PALETTE_SIZE = 6, TEXT_SIZE = 32768 };

struct jumble {
    uint32_t seed;
    enum cc2_terrain terrains[PALETTE_SIZE];
    enum cc2_item items[PALETTE_SIZE];
    enum cc2_kind kinds[PALETTE_SIZE];
    int32_t wire_odds;
    char map[TEXT_SIZE], inputs[TEXT_SIZE];
};

#define ADD(jumble, ...) text_append((jumble)->map, TEXT_SIZE, __VA_ARGS__)

static int32_t below(struct jumble *jumble, int32_t limit)
{
    return random_between(&jumble->seed, 0, limit - 1);
}

static bool one_in(struct jumble *jumble, int32_t odds)
{
    return below(jumble, odds) == 0;
}

static const char *any_way(struct jumble *jumble)
{
    return direction_names[below(jumble, DIRECTION_COUNT)];
}

static const char *any_sides(struct jumble *jumble)
{
    return directions_letters((direction_set)(1 + below(jumble, ALL_SIDES)));
}

/* Half of each palette is things that work on others. */
static void choose_palettes(struct jumble *jumble)
{
    static const enum cc2_terrain terrains[][2] = {
        {CC2_BROWN_BUTTON, CC2_TRAP_CLOSED}, {CC2_RED_BUTTON, CC2_CLONE_MACHINE},
        {CC2_BLUE_TELEPORT, CC2_NOT_GATE},   {CC2_PINK_BUTTON, CC2_COUNTER_GATE},
        {CC2_GRAY_BUTTON, CC2_FORCE_RIGHT},  {CC2_RAILROAD, CC2_ICE},
        {CC2_TURTLE, CC2_YELLOW_TELEPORT},   {CC2_SWITCH_ON, CC2_TRAP_OPEN},
    };
    static const enum cc2_item items[] = {CC2_DYNAMITE, CC2_BOWLING_BALL, CC2_HOOK};
    static const enum cc2_kind kinds[] = {CC2_CHIP, CC2_ICE_BLOCK, CC2_MIRROR_CHIP};
    for (size_t i = 0; i < PALETTE_SIZE; i++) {
        jumble->terrains[i] = (enum cc2_terrain)below(jumble, CC2_TERRAIN_COUNT);
        jumble->items[i] = (enum cc2_item)(1 + below(jumble, CC2_ITEM_COUNT - 1));
        jumble->kinds[i] = (enum cc2_kind)below(jumble, CC2_GHOST + 1);
        if (i < COUNT_OF(items)) {
            jumble->items[i] = items[below(jumble, COUNT_OF(items))];
            jumble->kinds[i] = kinds[below(jumble, COUNT_OF(kinds))];
        }
    }
    const enum cc2_terrain *pair = terrains[below(jumble, COUNT_OF(terrains))];
    jumble->terrains[0] = pair[0];
    jumble->terrains[1] = pair[1];
    jumble->terrains[2] = CC2_FLOOR;
    jumble->wire_odds = 1 + below(jumble, 3);
}

static void add_tracks(struct jumble *jumble)
{
    int32_t tracks = 1 + below(jumble, (1 << CC2_TRACK_COUNT) - 1);
    for (int32_t track = 0; track < CC2_TRACK_COUNT; track++)
        if (tracks >> track & 1)
            ADD(jumble, "+%s", cc2_track_names[track]);
    if (one_in(jumble, 3))
        ADD(jumble, "+switch+%s", cc2_track_names[below(jumble, CC2_TRACK_COUNT)]);
    ADD(jumble, "+heading+%s", any_way(jumble));
}

static void add_terrain(struct jumble *jumble)
{
    enum cc2_terrain terrain = jumble->terrains[below(jumble, PALETTE_SIZE)];
    ADD(jumble, " %s", cc2_terrain_types[terrain].name);
    if (terrain == CC2_RAILROAD)
        add_tracks(jumble);
    else if (terrain == CC2_LETTER || (cc2_terrain_is_gate(terrain) && terrain != CC2_COUNTER_GATE))
        ADD(jumble, "+%s", any_way(jumble));
    else if (cc2_terrain_takes_wires(terrain) && one_in(jumble, jumble->wire_odds))
        ADD(jumble, "+wires+%s", one_in(jumble, 2) ? "urdl" : any_sides(jumble));
}

static void add_layers(struct jumble *jumble)
{
    enum cc2_item item = jumble->items[below(jumble, PALETTE_SIZE)];
    if (one_in(jumble, 3) && item != CC2_CARRIED_TELEPORT)
        ADD(jumble, "+%s", cc2_item_types[item].name);
    if (one_in(jumble, 30))
        ADD(jumble, "+no_sign");
    if (one_in(jumble, 30))
        ADD(jumble, "+canopy");
    if (one_in(jumble, 30))
        ADD(jumble, "+thin_walls+%s", any_sides(jumble));
}

static void add_actor(struct jumble *jumble, enum cc2_kind kind)
{
    ADD(jumble, "+%s+%s", cc2_actor_types[kind]->name, any_way(jumble));
    if (kind == CC2_DIRECTIONAL_BLOCK)
        ADD(jumble, "+arrows+%s", any_sides(jumble));
}

static void add_inputs(struct jumble *jumble)
{
    static const char *const presses[] = {"drop", "drop", "cycle", "swap"};
    for (int32_t tic = 1; tic < clock_tic(CC2_JUMBLE_FRAMES); tic += 1 + below(jumble, 6)) {
        text_append(jumble->inputs, TEXT_SIZE, ";%d hold %s", tic, any_way(jumble));
        if (one_in(jumble, 3))
            text_append(jumble->inputs, TEXT_SIZE, " %s", any_way(jumble));
        if (one_in(jumble, 2))
            text_append(jumble->inputs, TEXT_SIZE, ";%d %s", tic,
                        presses[below(jumble, COUNT_OF(presses))]);
    }
}

struct dig cc2_jumble(uint32_t seed)
{
    struct jumble jumble = {.seed = seed};
    choose_palettes(&jumble);
    int32_t side = seed % ONE_LARGE_IN == 0 ? LARGE_SIDE : SMALL_SIDE;
    int32_t player_cell = below(&jumble, side * side);
    for (int32_t cell = 0; cell < side * side; cell++) {
        if (cell > 0 && cell % side == 0)
            ADD(&jumble, " /");
        add_terrain(&jumble);
        add_layers(&jumble);
        if (cell == player_cell)
            add_actor(&jumble, one_in(&jumble, 4) ? CC2_MELINDA : CC2_CHIP);
        else
            while (one_in(&jumble, 4))
                add_actor(&jumble, jumble.kinds[below(&jumble, PALETTE_SIZE)]);
    }
    add_inputs(&jumble);
    return cc2_dig(jumble.map, one_in(&jumble, 20) ? "cc1_boots yes" : "", jumble.inputs);
}
