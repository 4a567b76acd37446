/* An animal's name, variant and traits, as ranch.ini has them: `Mr%20Fig amber/large/bold`. */
#ifndef WEASELS_PROFILE_RANCH_KIN_TEXT_H
#define WEASELS_PROFILE_RANCH_KIN_TEXT_H

#include "text/words.h"
#include "worlds/field/level/lineage.h"
#include <stdio.h>

/* A name that is new is added to the variants'. */
struct kin kin_read(struct words *words, struct variants *variants);
void kin_write(struct kin kin, const struct variants *variants, FILE *out);

#endif
