/* Scenes and art among a test's scratch files. */
#ifndef WEASELS_TESTS_STAGING_H
#define WEASELS_TESTS_STAGING_H

#include "support/fields.h"

/* Writes a scene that lasts for 4 seconds, with an index for every 5 tics. `cast` may go on with
 * more of [scene]. */
void write_scene(const char *file, const char *cast, const char *actions);

/* A meadow that starts with such a scene, a.scene. `objects` may go on with other sections. */
struct field *staged(const char *objects, const char *cast, const char *actions);

/* Writes a PNG from rows of letters, each ended by a newline: r, g, b, w and k for red, green,
 * dark blue, white and black, and . for clear. */
void write_art(const char *file, const char *rows);

#endif
