#include "worlds/field/level/tuning.h"

#include <string.h>

#include "base/table.h"

#define WHOLE(name, member, usual, low, high)                                                      \
    {                                                                                              \
        name, ROW(offsetof(struct tuning, member)), 1, usual, low, high                            \
    }

/* The usual value is given in hundredths. */
#define FINE(name, member, hundredths, high)                                                       \
    {                                                                                              \
        name, ROW(offsetof(struct tuning, member)), FIXED_ONE, FIXED_RATIO(hundredths, 100), 0,    \
            (high)*FIXED_ONE                                                                       \
    }

/* The bounds keep every sum inside 32 bits, and every tic short. */
enum { SPEED = 64, REACH = 512, DAMAGE = 10000, TIME = 100000, WEEKS = 50000000 };

TABLE_BEGIN(tuning_keys);
const struct tuning_key tuning_keys[] = {
    {"life", ROW(offsetof(struct tuning, life)), FIXED_ONE, 100 * FIXED_ONE, FIXED_ONE,
     DAMAGE *FIXED_ONE},
    WHOLE("step-lift", step_lift, 2, 0, 12),
    WHOLE("step-drop", step_drop, 3, 0, SPEED),
    WHOLE("fall-speed", fall_speed, 4, 1, SPEED),
    WHOLE("umbrella-height", umbrella_height, 40, 0, TIME),
    WHOLE("float-speed", float_speed, 1, 1, SPEED),
    FINE("float-drag", float_drag, 90, 1),
    WHOLE("balloon-speed", balloon_speed, 1, 1, 8),
    WHOLE("balloon-hold", balloon_hold, 5, 0, TIME),
    WHOLE("balloon-ceiling", balloon_ceiling, 20, 0, 1024),
    FINE("gravity", gravity, 30, 8),
    FINE("bounce", bounce, 25, 1),
    FINE("landing-damage", landing_damage, 150, 100),
    WHOLE("block-time", block_time, 256, 1, TIME),
    WHOLE("block-reach", block_reach, 10, 1, 64),
    WHOLE("build-time", build_time, 200, 1, TIME),
    WHOLE("build-interval", build_interval, 10, 1, TIME),
    WHOLE("dig-interval", dig_interval, 5, 1, TIME),
    WHOLE("excavate-interval", excavate_interval, 4, 1, TIME),
    FINE("drown-damage", drown_damage, 200, DAMAGE),
    WHOLE("dying-time", dying_time, 10, 1, TIME),
    WHOLE("exit-time", exit_time, 10, 1, TIME),
    WHOLE("exit-margin", exit_margin, 8, 0, REACH),
    WHOLE("wall-memory", wall_memory, 50, 0, TIME),
    WHOLE("water-fear", water_fear, 16, 0, 1024),
    WHOLE("call-height", call_height, 64, 0, 128),
    WHOLE("call-interval", call_interval, 500, 0, TIME),

    WHOLE("object-gravity", object_gravity, 1, 1, SPEED),
    WHOLE("mine-trigger", mine_trigger, 60, 0, DAMAGE),
    WHOLE("mine-radius", mine.radius, 30, 0, REACH),
    WHOLE("mine-damage", mine.damage, 50, 0, DAMAGE),
    WHOLE("mine-strength", mine.strength, 50, 0, 1000),
    WHOLE("dynamite-fuse", dynamite_fuse, 50, 1, TIME),
    WHOLE("dynamite-radius", dynamite.radius, 50, 0, REACH),
    WHOLE("dynamite-damage", dynamite.damage, 100, 0, DAMAGE),
    WHOLE("dynamite-strength", dynamite.strength, 75, 0, 1000),
    FINE("fan-strength", fan_strength, 100, SPEED),
    WHOLE("fan-reach", fan_reach, 20, 1, REACH),
    FINE("flame-damage", flame_damage, 10000, DAMAGE),
    WHOLE("flame-reach", flame_reach, 15, 1, REACH),
    WHOLE("cannon-interval", cannon_interval, 25, 1, TIME),
    WHOLE("cannon-range", cannon_range, 40, 0, REACH),
    WHOLE("pellet-speed", pellet_speed, 3, 1, SPEED),
    FINE("pellet-damage", pellet_damage, 2500, DAMAGE),
    WHOLE("shotgun-reload", shotgun_reload, 15, 0, TIME),
    WHOLE("shotgun-reach-x", shotgun_reach_x, 6, 0, REACH),
    WHOLE("shotgun-reach-y", shotgun_reach_y, 8, 0, REACH),

    WHOLE("cat-range", cat_range, 40, 1, REACH),
    WHOLE("cat-buffer", cat_buffer, 15, 0, REACH),
    WHOLE("dot-lively", dot_lively, 150, 1, TIME),
    FINE("cat-pace", cat_pace, 1, 1),
    FINE("cat-slowest", cat_slowest, 25, 8),
    FINE("cat-fastest", cat_fastest, 100, 8),
    WHOLE("shimmy-shortest", shimmy_shortest, 20, 1, TIME),
    WHOLE("shimmy-longest", shimmy_longest, 120, 1, TIME),
    FINE("leap-speed", leap_speed, 150, 8),
    WHOLE("leap-time", leap_time, 60, 1, TIME),
    WHOLE("cat-cooling", cat_cooling, 60, 1, TIME),
    WHOLE("cat-keen", cat_keen, 0, 0, 1),
    WHOLE("keen-shimmy", keen_shimmy, 45, 1, TIME),

    FINE("roam-speed", roam_speed, 50, 8),
    FINE("run-speed", run_speed, 150, 8),
    WHOLE("smell-range", smell_range, 40, 0, REACH),
    WHOLE("spit-range", spit_range, 20, 8, REACH),
    WHOLE("lunches", lunches, 3, 1, 100),
    WHOLE("eat-time", eat_time, 25, 1, TIME),
    WHOLE("run-time", run_time, 75, 1, TIME),
    WHOLE("flee-time", flee_time, 50, 1, TIME),
    WHOLE("hatch-time", hatch_time, 250, 1, WEEKS),
    WHOLE("grow-time", grow_time, 750, 1, WEEKS),
    WHOLE("zone-radius", zone_radius, 48, 1, 4096),
    WHOLE("sad-time", sad_time, 7500, 1, WEEKS),
    WHOLE("fruit-interval", fruit_interval, 100, 1, WEEKS),
    WHOLE("tree-fruit", tree_fruit, 3, 0, 6),
    WHOLE("rot-time", rot_time, 500, 1, TIME),
    WHOLE("fence-strength", fence_strength, 150, 1, TIME),
};
TABLE_END(tuning_keys, TUNING_KEY_COUNT);

void tuning_set(struct tuning *tuning, const struct tuning_key *key, int32_t value)
{
    memcpy((uint8_t *)tuning + key->offset, &value, sizeof value);
}

void tuning_reset(struct tuning *tuning)
{
    for (size_t i = 0; i < TUNING_KEY_COUNT; i++)
        tuning_set(tuning, &tuning_keys[i], tuning_keys[i].usual);
}
