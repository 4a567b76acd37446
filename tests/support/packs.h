/* Small .c2m levels, and zips and folders of them, in the scratch folder. */
#ifndef WEASELS_TESTS_PACKS_H
#define WEASELS_TESTS_PACKS_H

#include <stdbool.h>
#include <stddef.h>

enum sample_replay { SAMPLE_WINS, SAMPLE_DAWDLES, SAMPLE_HAS_NO_REPLAY };

/* A file: `text`, or that many zeros, or else a level. The level is a corridor with its exit two
 * steps to the right, 100 seconds on the clock, and Ann for its author. */
struct sample_file {
    const char *path; /* NULL ends a list */
    const char *text;
    size_t zeros;
    const char *title;
    enum sample_replay replay;
    bool is_link; /* to `text` */
};

#define SAMPLE_FILES(...) ((const struct sample_file[]){__VA_ARGS__, {0}})

/* A burrow, the replay that wins it, and a field with no goal that ends in those lines. */
#define SAMPLE_BURROW(title)                                                                       \
    "[level]\nkind = burrow\ntitle = " title "\n[map]\nrow = ..E\n[objects]\nkeeper = 0 0 right\n"
#define SAMPLE_SOLUTION "[replay]\n[input]\n1 = hold right\n"
#define SAMPLE_FIELD(lines) "[level]\nsize = 160 84\ngoal = none\n" lines
#define SAMPLE_SCENE "[scene]\n[animation]\nsprite = sparkle\nframe-time = 0.1\nsequence = 0\n"
#define SAMPLE_INI(lines) "[pack]\ntitle = Caves\nauthor = Ann\n" lines

/* These give a path as scratch_path does. */
const char *sample_zip(const char *name, const struct sample_file *files);
const char *sample_folder(const char *name, const struct sample_file *files);

/* A zip if the name ends so, and else a folder. */
const char *sample_pack(const char *name, const struct sample_file *files);

#endif
