/* libweasels: runs the levels of the game weasels, deterministically and without a terminal.
 *
 *     cc program.c $(pkg-config --cflags --libs weasels)
 *
 * Different threads may use different runs, even a run and its clone. weasels(3) says more.
 */
#ifndef WEASELS_WEASELS_H
#define WEASELS_WEASELS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A level, its inputs, and a present moment. */
struct wz_run;

/* Where a function that fails says why. It may be NULL. */
struct wz_error {
    char message[512];
};

enum wz_outcome { WZ_PLAYING, WZ_WON, WZ_LOST, WZ_STUCK };

/* The strings last for ever. */
struct wz_actor {
    int32_t id;
    const char *kind, *state;
    int32_t x, y;
};

enum wz_value_kind { WZ_NUMBER, WZ_FRACTION, WZ_FLAG, WZ_NAME };

enum { WZ_FRACTION_ONE = 65536 };

struct wz_value {
    enum wz_value_kind kind;
    int32_t number;   /* a fraction times WZ_FRACTION_ONE; 0 or 1 for a flag; 0 for a name */
    const char *name; /* NULL but for WZ_NAME; it lasts until the run is closed */
};

struct wz_input {
    int32_t tic, frame; /* on which it is given; a tic has the frames 0, 1 and 2 */
    char command[128];
};

/* Both are file names, and the replay may be NULL. Gives NULL on failure. */
struct wz_run *wz_run_open(const char *level, const char *replay, struct wz_error *error);

/* The same, but the level may also be a name that `weasels list` shows: "fields/01-first-steps". */
struct wz_run *wz_run_open_named(const char *name, const char *replay, struct wz_error *error);

/* Likewise, with the inputs of the level's own winning replay. */
struct wz_run *wz_run_open_solution(const char *name, struct wz_error *error);

/* Another run with the same inputs, at the same moment. Either may be changed or closed without
 * the other. Gives NULL if memory runs out. */
struct wz_run *wz_run_clone(const struct wz_run *run, struct wz_error *error);

void wz_run_close(struct wz_run *run);

/* Goes, in either direction, to the end of that tic, or to the level's end if that is sooner. */
void wz_run_seek(struct wz_run *run, int32_t tic);

/* Runs one frame, a third of a tic. Gives false, and stays, if the level has ended. */
bool wz_run_step(struct wz_run *run);

/* Gives a command, such as "place mine 150 60", on the next frame. Inputs that were still to come
 * are dropped, except those given since the last seek or step that moved. False, with nothing
 * changed, if it is misspelt or the game refuses it. */
bool wz_run_command(struct wz_run *run, const char *command, struct wz_error *error);

/* The input at an index from 0, in order of time, past or to come. Gives false past the last. */
bool wz_run_input(const struct wz_run *run, size_t index, struct wz_input *input);

/* The present becomes what it would have been without that input, or the level's end if that is
 * now sooner. Gives false past the last. */
bool wz_run_remove_input(struct wz_run *run, size_t index);

/* Writes all the inputs as a replay. False if it cannot, or if the path names a level or a pack. */
bool wz_run_save(const struct wz_run *run, const char *path, struct wz_error *error);

int32_t wz_run_tic(const struct wz_run *run);
enum wz_outcome wz_run_outcome(const struct wz_run *run);

/* Of the whole state, as `weasels run` prints it. It may differ between releases. */
uint64_t wz_run_hash(const struct wz_run *run);

/* The actor at an index from 0, in order of id. Gives false past the last. */
bool wz_run_actor(const struct wz_run *run, size_t index, struct wz_actor *actor);

/* Reads what a path of the debugger names, such as "actor[3].x" or "cell[4,2].item". False if it is
 * misspelt, or there is no such thing now. */
bool wz_run_read(const struct wz_run *run, const char *path, struct wz_value *value,
                 struct wz_error *error);

/* The level's size: in pixels for a field, and otherwise in cells. */
int32_t wz_run_width(const struct wz_run *run);
int32_t wz_run_height(const struct wz_run *run);

/* "empty", "solid" or "steel" in a field, and otherwise a tile's name. The point may be anywhere,
 * and the string lasts for ever. */
const char *wz_run_terrain(const struct wz_run *run, int32_t x, int32_t y);

#ifdef __cplusplus
}
#endif

#endif
