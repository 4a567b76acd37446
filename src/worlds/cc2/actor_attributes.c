#include "base/table.h"
#include "worlds/cc2/attributes.h"
#include "worlds/cc2/state/cc2.h"

static const char *const slide_names[] = {"none", "soft", "hard", NULL};
NAMES_END(slide_names, CC2_SLIDE_COUNT);

#define OF_ACTOR(function, value) CC2_COMPUTED(function, cc2_actor, actor, value)

/* clang-format off */
OF_ACTOR(timer, cc2_now(cc2) - actor->state_began_at)
OF_ACTOR(x, cc2_place_of(cc2->level, actor->at).x)
OF_ACTOR(y, cc2_place_of(cc2->level, actor->at).y)
OF_ACTOR(turn, cc2->actors + cc2->state->actor_count - actor)
OF_ACTOR(is_active, actor == cc2_active_player(cc2))
OF_ACTOR(is_despawned, cc2_is_despawned(cc2, actor))
OF_ACTOR(rover_kind, cc2_rover_kind(actor))
OF_ACTOR(tool_1, actor->inventory.tools[0])
OF_ACTOR(tool_2, actor->inventory.tools[1])
OF_ACTOR(tool_3, actor->inventory.tools[2])
OF_ACTOR(tool_4, actor->inventory.tools[3])
OF_ACTOR(red_keys, actor->inventory.keys[0])
OF_ACTOR(blue_keys, actor->inventory.keys[1])
OF_ACTOR(yellow_keys, actor->inventory.keys[2])
OF_ACTOR(green_keys, actor->inventory.keys[3])

#define ACTOR(label, member, ...) ATTRIBUTE(label, struct cc2_actor, member, __VA_ARGS__)

#define COMMON_ATTRIBUTES                                                        \
    ENTITY_ATTRIBUTES_BUT_TIMER(cc2_state_names, true),                          \
    {"timer", .compute = timer, .measure = IN_FRAMES},                           \
    {"x", .traced = true, .compute = x},                                         \
    {"y", .traced = true, .compute = y},                                         \
    ACTOR("dir", facing, FORM_NAME, .traced = true, .names = direction_names),   \
    {"turn", .listed = true, .compute = turn},                                   \
    ACTOR("plan", plan, FORM_NAME, .listed = true, .names = way_names),          \
    ACTOR("steps", steps, FORM_NUMBER, .listed = true, .sparse = true,           \
          .measure = IN_FRAMES),                                                 \
    ACTOR("length", length, FORM_NUMBER, .measure = IN_FRAMES),                  \
    ACTOR("slide", slide, FORM_NAME, .listed = true, .sparse = true,             \
          .names = slide_names),                                                 \
    ACTOR("shove", shove, FORM_NAME, .names = way_names),                        \
    ACTOR("committed", committed, FORM_FLAG),                                    \
    ACTOR("held", held, FORM_FLAG),                                              \
    ACTOR("blocked", blocked, FORM_FLAG, .listed = true),                        \
    ACTOR("towed", towed, FORM_FLAG),                                            \
    ACTOR("angler", angler, FORM_FLAG),                                          \
    {"despawned", .form = FORM_FLAG, .listed = true, .compute = is_despawned}

#define TOOL(name, is_traced)                                                    \
    {#name, .form = FORM_NAME, .traced = (is_traced), .listed = true,            \
     .sparse = true, .array = "tools", .name_of = cc2_item_name, .compute = (name)}
#define KEYS(name, is_traced)                                                    \
    {#name, .traced = (is_traced), .listed = true, .array = "keys",              \
     .compute = (name), BLANK_AT(0)}
#define INVENTORY(is_traced)                                                     \
    TOOL(tool_1, is_traced), TOOL(tool_2, is_traced),                            \
    TOOL(tool_3, is_traced), TOOL(tool_4, is_traced),                            \
    KEYS(red_keys, is_traced), KEYS(blue_keys, is_traced),                       \
    KEYS(yellow_keys, is_traced), KEYS(green_keys, is_traced)

const struct attribute cc2_plain_attributes[] = {COMMON_ATTRIBUTES, INVENTORY(false), {0}};
/* clang-format on */

const struct attribute cc2_player_attributes[] = {
    COMMON_ATTRIBUTES,
    {"active", .form = FORM_FLAG, .traced = true, .listed = true, .compute = is_active},
    ACTOR("momentum", memory.momentum, FORM_FLAG),
    ACTOR("straining", memory.straining, FORM_FLAG),
    INVENTORY(true),
    {0},
};

const struct attribute cc2_arrow_attributes[] = {
    COMMON_ATTRIBUTES,
    ACTOR("arrows", memory.arrows, FORM_NAME, .traced = true, .sparse = true,
          .name_of = cc2_sides_name),
    INVENTORY(false),
    {0},
};

const struct attribute cc2_tank_attributes[] = {
    COMMON_ATTRIBUTES,
    ACTOR("reverse", memory.reverse, FORM_FLAG, .listed = true),
    ACTOR("order", memory.order, FORM_NAME, .names = way_names),
    INVENTORY(false),
    {0},
};

const struct attribute cc2_rover_attributes[] = {
    COMMON_ATTRIBUTES,
    {"acts_as", .form = FORM_NAME, .name_of = entity_kind_name, .compute = rover_kind},
    ACTOR("countdown", memory.countdown, FORM_NUMBER),
    INVENTORY(false),
    {0},
};

const struct attribute cc2_countdown_attributes[] = {
    COMMON_ATTRIBUTES,
    ACTOR("countdown", memory.countdown, FORM_NUMBER, .listed = true, .measure = IN_FRAMES),
    INVENTORY(false),
    {0},
};
