/* Builds and runs small levels for tests. */
#ifndef WEASELS_TESTS_FIELDS_H
#define WEASELS_TESTS_FIELDS_H

#include "support/suite.h"
#include "worlds/field/state/field.h"

/* The start of a level: 512 by 256, with a floor to stand on at y = 199. Sections may repeat. */
#define MEADOW "[level]\nsize = 512 256\nwater = 250\n[scenery]\nrect = 0 200 500 40\n"

/* `inputs` is a replay's [input] section, or "". Scenes and images are looked for among the test's
 * scratch files. The field lasts until the test ends. */
struct field *field_from(const char *level, const char *inputs);

/* Both run on past the level's end. */
void run_to_tic(struct field *field, int32_t tic);
void run_frames(struct field *field, int32_t frames);

/* Runs until the actor is in that state, which must be by that tic, and gives the frame. */
frame_count run_until_state(struct field *field, int32_t actor, const char *state, int32_t by_tic);

/* Carries out a command now, and gives the refusal, or "" if there is none. */
const char *give(struct field *field, const char *command);

/* "gone" if there is no such actor. */
const char *state_of(const struct field *field, int32_t actor);
struct point place_of(const struct field *field, int32_t actor);
struct weasel *weasel_of(const struct field *field, int32_t actor);

#define assert_place(field, actor, wanted_x, wanted_y)                                             \
    do {                                                                                           \
        ck_assert_int_eq(place_of(field, actor).x, wanted_x);                                      \
        ck_assert_int_eq(place_of(field, actor).y, wanted_y);                                      \
    } while (0)

#endif
