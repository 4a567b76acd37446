/* The figures of the rules, which a level's [tuning] may change. weasels-level(5) explains each. */
#ifndef WEASELS_WORLDS_FIELD_LEVEL_TUNING_H
#define WEASELS_WORLDS_FIELD_LEVEL_TUNING_H

#include <stddef.h>

#include "sim/fixed.h"

struct blast_tuning {
    int32_t radius, damage, strength;
};

struct tuning {
    fixed life;
    int32_t step_lift, step_drop;
    int32_t fall_speed, umbrella_height, float_speed;
    fixed float_drag;
    int32_t balloon_speed, balloon_hold, balloon_ceiling;
    fixed gravity, bounce, landing_damage;
    int32_t block_time, block_reach;
    int32_t build_time, build_interval, dig_interval, excavate_interval;
    fixed drown_damage;
    int32_t dying_time, exit_time;
    int32_t exit_margin, wall_memory, water_fear, call_height, call_interval;

    int32_t object_gravity, mine_trigger, dynamite_fuse;
    struct blast_tuning mine, dynamite;
    fixed fan_strength;
    int32_t fan_reach;
    fixed flame_damage;
    int32_t flame_reach;
    int32_t cannon_interval, cannon_range, pellet_speed;
    fixed pellet_damage;
    int32_t shotgun_reload, shotgun_reach_x, shotgun_reach_y;

    int32_t cat_range, cat_buffer, dot_lively;
    fixed cat_pace, cat_slowest, cat_fastest;
    int32_t shimmy_shortest, shimmy_longest;
    fixed leap_speed;
    int32_t leap_time, cat_cooling;
    int32_t cat_keen, keen_shimmy;

    fixed roam_speed, run_speed;
    int32_t smell_range, spit_range, lunches, eat_time, run_time, flee_time;
    int32_t hatch_time, grow_time, zone_radius, sad_time, fruit_interval, tree_fruit;
    int32_t rot_time, fence_strength;
};

struct tuning_key {
    const char *name;
    size_t offset;
    int32_t scale; /* 1, or FIXED_ONE for a figure that may have decimals */
    int32_t usual, low, high;
};

/* Every figure has one, or the table does not compile. */
enum { TUNING_KEY_COUNT = sizeof(struct tuning) / sizeof(int32_t) };
extern const struct tuning_key tuning_keys[TUNING_KEY_COUNT];

void tuning_set(struct tuning *tuning, const struct tuning_key *key, int32_t value);
void tuning_reset(struct tuning *tuning);

#endif
