#include "worlds/field/level/art_names.h"

#include <stddef.h>

#include "base/table.h"

const char *const theme_names[] = {"meadow", "snow", "desert", "cave", "orchard", "pasture", NULL};

const char *const prop_names[] = {
    "oak",        "pine",       "cactus",     "bush",     "flowers",  "reeds", "boulder",
    "fence",      "sign",       "mushroom",   "crystal",  "lantern",  "barn",  "snowman",
    "bones",      "palm",       "snag",       "haystack", "windmill", "cabin", "vines",
    "stalactite", "stalagmite", "snowy-pine", NULL,
};

const char *const scene_sprite_names[] = {
    "sparkle", "dust", "stars", "hearts", "confetti", "scuffle", "shell", "arrow", NULL,
};

const uint8_t scene_sprite_images[] = {4, 4, 4, 4, 8, 4, 4, 4};
NAMES_END(scene_sprite_names, COUNT_OF(scene_sprite_images));
