/* Weasels come for the eggs: announced a visit ahead, and only while the player is there. */
#ifndef WEASELS_WORLDS_FIELD_HOME_RAIDS_H
#define WEASELS_WORLDS_FIELD_HOME_RAIDS_H

#include "worlds/field/level/verbs.h"
#include "worlds/field/state/field.h"

enum { FIRST_RAID_AFTER = 30 * HOUR, MOST_RAIDERS = 16 };

/* From the sky they come down this far to one side of an egg. */
enum { NEAREST_LANDING = 32, FARTHEST_LANDING = 56 };

/* Its last warning has begun. */
static inline bool raid_is_on(const struct raid *raid)
{
    return raid->stage == RAID_NEAR || raid->stage == RAID_UNDER_WAY;
}

/* The raid as it waits for a player who has left. */
struct raid raid_put_off(struct raid raid);

/* The player has left: any raiders go, to come again. */
void raid_withdraw(struct field *field);

/* However much passes, a raid comes only one stage nearer, and never begins. */
void raid_pass_time(struct field *field, int32_t seconds);

/* The player cuts the last warning short. */
const char *raid_dare(struct field *field, struct field_order order, int32_t tic);

/* A second in which the player is there. */
void raid_take_turn(struct field *field);

#endif
