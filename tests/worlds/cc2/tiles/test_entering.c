/* Every kind of actor against every terrain and item: who is stopped, who is harmed, and what
 * becomes of the cell. The groups are spelt out again here, so as not to trust the rules' own. */
#include "base/array.h"
#include "support/cc2_scenarios.h"
#include "support/suite.h"

#define K(name) CC2_ONLY(name)

enum {
    PLAYERS = K(CHIP) | K(MELINDA),
    HUMANS = PLAYERS | K(MIRROR_CHIP) | K(MIRROR_MELINDA),
    FEMALES = K(MELINDA) | K(MIRROR_MELINDA),
    LIGHT = K(ICE_BLOCK) | K(DIRECTIONAL_BLOCK),
    COMMON = K(ANT) | K(CENTIPEDE) | K(GLIDER) | K(FIREBALL) | K(BALL) | K(WALKER) | K(BLOB) |
             K(RED_TEETH) | K(BLUE_TEETH) | K(FLOOR_MIMIC) | K(BLUE_TANK) | K(YELLOW_TANK),
    SIMPLE = COMMON | K(DIRT_BLOCK) | K(LIT_DYNAMITE),
    REVEALERS = HUMANS | LIGHT | K(ROLLING_BALL),
    GHOST = K(GHOST),
    SUBTLE = REVEALERS | K(ROVER) | GHOST, /* all that are not simple */
    EVERYONE = SIMPLE | SUBTLE,
    ALL = EVERYONE & ~GHOST,
    FIREPROOF = K(DIRT_BLOCK) | K(FIREBALL),
    SHY_OF_FIRE = (COMMON & ~K(FIREBALL) & ~K(YELLOW_TANK)) | K(ROVER),
};

/* Those actors leave that terrain, with no item. */
struct change {
    cc2_kinds by;
    enum cc2_terrain to;
};

struct entering {
    const char *cell, *carried;
    cc2_kinds stopped, drowned, exploded, removed;
    struct change changes[3];
};

/* clang-format off */
#define OPEN(cell) {cell, "", .stopped = 0}
#define STOPS(cell, kinds) {cell, "", .stopped = (kinds)}
#define TAKEN(cell, kinds, takers) {cell, "", kinds, .changes = {{takers, CC2_FLOOR}}}
#define TOOL(name) TAKEN(name, SIMPLE, SUBTLE & ~LIGHT)
#define FLAG(name) TAKEN(name, SIMPLE, SUBTLE & ~LIGHT & ~GHOST)
#define DOOR(colour) STOPS(colour "_door", ALL), \
    {colour "_door", colour "_key", SIMPLE, .changes = {{SUBTLE, CC2_FLOOR}}}

/* Each is entered by its left side. */
static const struct entering terrains[] = {
    OPEN("floor"), OPEN("letter+A"), STOPS("custom_floor", GHOST),
    STOPS("wall", ALL), STOPS("steel_wall", EVERYONE), STOPS("custom_wall", EVERYONE),
    {"wall", "steel_foil", EVERYONE, .changes = {{EVERYONE, CC2_STEEL_WALL}}},
    STOPS("invisible_wall", ALL),
    {"hidden_wall", "", ALL, .changes = {{REVEALERS, CC2_WALL}}},
    {"real_blue_wall", "", ALL, .changes = {{REVEALERS, CC2_WALL}}},
    TAKEN("fake_blue_wall", ALL & ~REVEALERS, REVEALERS),
    STOPS("real_green_wall", ALL), STOPS("fake_green_wall", LIGHT | K(DIRT_BLOCK)),
    STOPS("toggle_wall", ALL), OPEN("toggle_floor"),
    STOPS("purple_wall", ALL), OPEN("purple_floor"),
    STOPS("recessed_wall", SIMPLE),
    OPEN("swivel_ur"), OPEN("swivel_dr"), STOPS("swivel_dl", ALL), STOPS("swivel_ul", ALL),
    DOOR("red"), DOOR("blue"), DOOR("yellow"), DOOR("green"),
    {"red_door", "blue_key yellow_key green_key", .stopped = ALL},
    TAKEN("socket", SIMPLE, SUBTLE), STOPS("socket+ic_chip", ALL),
    {"exit", "", SIMPLE, .removed = PLAYERS},
    STOPS("hint", SIMPLE), STOPS("tool_thief", SIMPLE), STOPS("key_thief", SIMPLE),
    STOPS("male_only", FEMALES), STOPS("female_only", HUMANS & ~FEMALES),
    TAKEN("dirt", SIMPLE | FEMALES, SUBTLE & ~FEMALES & ~GHOST),
    {"dirt", "hiking_boots", SIMPLE, .changes = {{SUBTLE, CC2_FLOOR}}},
    STOPS("gravel", COMMON | FEMALES), {"gravel", "hiking_boots", .stopped = COMMON},
    {"water", "", GHOST, .drowned = ALL & ~K(GLIDER),
     .changes = {{K(DIRT_BLOCK), CC2_DIRT}, {K(ICE_BLOCK), CC2_ICE},
                 {K(DIRECTIONAL_BLOCK), CC2_FLOOR}}},
    {"water", "flippers", .stopped = 0},
    STOPS("turtle", K(FIREBALL) | GHOST),
    {"fire", "", SHY_OF_FIRE, .exploded = ALL & ~SHY_OF_FIRE & ~FIREPROOF,
     .changes = {{K(ICE_BLOCK), CC2_WATER}}},
    {"fire", "fire_boots", SHY_OF_FIRE, .changes = {{GHOST, CC2_FLOOR}}},
    OPEN("flame_jet_off"), {"flame_jet_on", "", .exploded = EVERYONE & ~FIREPROOF},
    {"flame_jet_on", "fire_boots", .stopped = 0},
    {"slime", "flippers", .drowned = ALL & ~K(BLOB) & ~K(DIRT_BLOCK) & ~K(ICE_BLOCK),
     .changes = {{K(DIRT_BLOCK) | K(ICE_BLOCK), CC2_FLOOR}}},
    OPEN("transmogrifier"),
    OPEN("ice"), OPEN("ice_ur"), OPEN("ice_dr"), STOPS("ice_dl", ALL), STOPS("ice_ul", ALL),
    OPEN("force_up"), OPEN("force_right"), OPEN("force_down"), OPEN("force_left"),
    OPEN("force_random"),
    OPEN("blue_teleport"), OPEN("red_teleport"), OPEN("green_teleport"),
    TAKEN("yellow_teleport", 0, EVERYONE & ~LIGHT), OPEN("yellow_teleport+no_sign"),
    OPEN("green_button"), OPEN("blue_button"), OPEN("yellow_button"), OPEN("red_button"),
    OPEN("brown_button"), OPEN("orange_button"), OPEN("gray_button"), OPEN("pink_button"),
    OPEN("black_button"),
    {"switch_off", "", .changes = {{EVERYONE, CC2_SWITCH_ON}}},
    {"switch_on", "", .changes = {{EVERYONE, CC2_SWITCH_OFF}}},
    OPEN("trap_open"), OPEN("trap_closed"), STOPS("clone_machine", SIMPLE | PLAYERS),
    OPEN("railroad+lr"), OPEN("railroad+ul"), STOPS("railroad+ud+ur+dr", ALL),
    STOPS("railroad+lr+ud+switch+ud", ALL), STOPS("railroad+lr+switch+ul", ALL),
    {"railroad+ud", "railroad_sign", .stopped = 0},
    OPEN("not_gate+up"), OPEN("and_gate+up"), OPEN("or_gate+up"), OPEN("xor_gate+up"),
    OPEN("nand_gate+up"), OPEN("latch_gate+up"), OPEN("mirror_latch_gate+up"),
    OPEN("counter_gate"),
};

static const struct entering layers[] = {
    STOPS("thin_walls+l", ALL), OPEN("thin_walls+urd"), STOPS("canopy", K(ANT) | K(ROVER)),
    TAKEN("red_key", 0, HUMANS), TAKEN("blue_key", 0, EVERYONE & ~LIGHT),
    TOOL("yellow_key"), TOOL("green_key"),
    TOOL("cleats"), TOOL("suction_boots"), TOOL("fire_boots"), TOOL("flippers"),
    TOOL("hiking_boots"), TOOL("speed_boots"), TOOL("helmet"), TOOL("hook"), TOOL("bribe"),
    TOOL("steel_foil"), TOOL("railroad_sign"), TOOL("lightning_bolt"), TOOL("secret_eye"),
    TOOL("dynamite"), TOOL("bowling_ball"),
    TAKEN("ic_chip", SIMPLE, PLAYERS), TAKEN("extra_chip", SIMPLE, PLAYERS),
    TAKEN("green_chip", SIMPLE, PLAYERS),
    {"bomb", "", .exploded = ALL, .changes = {{ALL, CC2_FLOOR}}},
    {"green_bomb", "", .exploded = ALL, .changes = {{ALL, CC2_FLOOR}}},
    TAKEN("time_bonus", SIMPLE, PLAYERS), TAKEN("time_penalty", SIMPLE, PLAYERS),
    STOPS("stopwatch", SIMPLE),
    FLAG("flag_10"), FLAG("flag_100"), FLAG("flag_1000"), FLAG("flag_double"),
    OPEN("no_sign"), OPEN("no_sign+hook"), OPEN("no_sign+green_key"),
    {"no_sign+hook", "hook", .stopped = EVERYONE},
    {"no_sign+red_key", "red_key", .stopped = EVERYONE},
    {"no_sign+red_key", "blue_key", .stopped = 0},
    TAKEN("no_sign+ic_chip", SIMPLE, PLAYERS),
    /* The item comes first, so it is a wreck that drowns, and it leaves nothing. */
    {"bomb+water", "", GHOST, .drowned = ALL, .changes = {{ALL, CC2_WATER}}},
    {"fire_boots+flame_jet_on", "", SIMPLE, .exploded = LIGHT,
     .changes = {{SUBTLE & ~LIGHT, CC2_FLAME_JET_ON}}},
};
/* clang-format on */

static bool is_left_as_claimed(const struct entering *row, enum cc2_kind kind,
                               const struct cc2_tile *before, const struct cc2_tile *after)
{
    for (size_t i = 0; i < COUNT_OF(row->changes); i++)
        if (cc2_kinds_have(row->changes[i].by, kind))
            return after->terrain == row->changes[i].to && after->item == CC2_NO_ITEM;
    return after->terrain == before->terrain && after->item == before->item;
}

/* A slide takes any kind of actor straight ahead, on the first frame. */
static void check_kind(const struct entering *row, struct sim *sim, enum cc2_kind kind)
{
    const struct cc2 *cc2 = cc2_of(sim);
    struct cc2_actor *actor = &cc2->actors[0];
    actor->entity.kind = (int32_t)kind;
    actor->slide = CC2_HARD_SLIDE;
    sim_run_frame(sim);
    bool stopped = actor->at == 0;
    while (actor->entity.id == 0 && cc2_has_move(actor))
        sim_run_frame(sim);

    const char *wrong = NULL;
    if (stopped != cc2_kinds_have(row->stopped, kind))
        wrong = "whether it is stopped";
    else if ((actor->entity.id != 0) != cc2_kinds_have(row->removed, kind))
        wrong = "whether it is removed";
    else if (cc2_is(actor, K(SPLASH)) != cc2_kinds_have(row->drowned, kind) ||
             cc2_is(actor, K(EXPLOSION)) != cc2_kinds_have(row->exploded, kind))
        wrong = "how it is harmed";
    else if (!is_left_as_claimed(row, kind, &cc2->level->tiles[1], &cc2->cells[1].tile))
        wrong = "what it leaves";
    ck_assert_msg(!wrong, "%s with \"%s\" onto %s: %s", cc2_actor_types[kind]->name, row->carried,
                  row->cell, wrong);
}

static void check_every_kind(const struct entering *row)
{
    char map[80] = "";
    char things[80] = "";
    text_append(map, sizeof map, "ant+right %s @", row->cell);
    text_append(things, sizeof things, "#0 %s", row->carried);
    struct dig dig = cc2_dig(map, things, "");
    for (enum cc2_kind kind = 0; cc2_kinds_have(EVERYONE, kind); kind++) {
        struct sim *sim = sim_clone(dig.sim);
        check_kind(row, sim, kind);
        sim_free(sim);
    }
    dig_free(&dig);
}

START_TEST(a_terrain_treats_each_kind_as_it_should)
{
    check_every_kind(&terrains[_i]);
}
END_TEST

START_TEST(an_item_or_layer_treats_each_kind_as_it_should)
{
    check_every_kind(&layers[_i]);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, a_terrain_treats_each_kind_as_it_should, 0, COUNT_OF(terrains));
    add_loop_test(suite, an_item_or_layer_treats_each_kind_as_it_should, 0, COUNT_OF(layers));
}
