/* libweasels: runs the levels of the game weasels, deterministically and without a terminal.
 *
 *     cc program.c $(pkg-config --cflags --libs weasels)
 *
 * Runs share nothing, so different threads may use different runs.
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

/* Both are file names, and the replay may be NULL. Gives NULL on failure. */
struct wz_run *wz_run_open(const char *level, const char *replay, struct wz_error *error);
void wz_run_close(struct wz_run *run);

/* Goes, in either direction, to the end of that tic, or to the level's end if that is sooner. */
void wz_run_seek(struct wz_run *run, int32_t tic);

/* Gives a command, such as "place mine 150 60", on the next frame. Inputs that were still to come
 * are dropped, except those given since the last seek that moved. False, with nothing changed, if
 * it is misspelt or the game refuses it. */
bool wz_run_command(struct wz_run *run, const char *command, struct wz_error *error);

int32_t wz_run_tic(const struct wz_run *run);
enum wz_outcome wz_run_outcome(const struct wz_run *run);

/* Of the whole state, as `weasels run` prints it. It may differ between releases. */
uint64_t wz_run_hash(const struct wz_run *run);

/* The actor at an index from 0, in order of id. Gives false past the last. */
bool wz_run_actor(const struct wz_run *run, size_t index, struct wz_actor *actor);

#ifdef __cplusplus
}
#endif

#endif
