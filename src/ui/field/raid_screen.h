/* What a raid adds to a home's screen: its key, its advice, and the marks over its weasels. */
#ifndef WEASELS_UI_FIELD_RAID_SCREEN_H
#define WEASELS_UI_FIELD_RAID_SCREEN_H

#include "ui/field/controls.h"

/* Ends the countdown. False away from home. */
bool raid_screen_dare(struct field_controls *controls);

/* Offers that, during the countdown. */
void raid_screen_add_hint(const struct field_controls *controls, struct strip *strip);

/* The rest are only for a home. */

/* As a raid begins the cursor leaves the herd for it, and as it ends the weapon is put away. */
void raid_screen_keep_up(struct field_controls *controls);

/* How to use the chosen gear, or which to choose. */
struct tidings raid_screen_advice(const struct field_controls *controls);

void raid_screen_mark_weasels(const struct field_controls *controls, struct cells *cells,
                              struct box area);

#endif
