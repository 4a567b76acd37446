/* The figures of a field's [tuning], in a player's words. */
#ifndef WEASELS_UI_GUIDE_FIELD_FIGURES_H
#define WEASELS_UI_GUIDE_FIELD_FIGURES_H

#include "base/text.h"
#include "worlds/field/level/tuning.h"

bool figure_is_usual(const struct tuning *tuning, const struct tuning_key *key);

/* "2.5 weasels", "2 seconds". Lengths are in weasels' heights, since nobody can count pixels. */
struct short_text figure_amount(const struct tuning *tuning, const struct tuning_key *key);

struct figure_sentence {
    char text[200];
};

/* "a fuse burns for 0.5 seconds, not 2." Empty if there are no words for that key. */
struct figure_sentence figure_change(const struct tuning *tuning, const struct tuning_key *key);

#endif
