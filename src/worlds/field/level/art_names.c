#include "worlds/field/level/art_names.h"

#include <stddef.h>

const char *const theme_names[] = {"meadow", "snow", "desert", "cave", "orchard", NULL};

const char *const prop_names[] = {
    "oak",        "pine",       "cactus",     "bush",     "flowers",  "reeds", "boulder",
    "fence",      "sign",       "mushroom",   "crystal",  "lantern",  "barn",  "snowman",
    "bones",      "palm",       "snag",       "haystack", "windmill", "cabin", "vines",
    "stalactite", "stalagmite", "snowy-pine", NULL,
};

const char *const scene_sprite_names[] = {
    "sparkle", "dust", "stars", "hearts", "confetti", "scuffle", "shell", "arrow", NULL,
};
