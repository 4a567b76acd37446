/* Looks for a win in a burrow by trying every walk, shortest first, and saves the replay.
 *
 *     cc bot.c -o bot $(pkg-config --cflags --libs weasels)
 *     ./bot burrows/01-down-the-hole won.replay
 */
#include <stdio.h>
#include <stdlib.h>
#include <weasels/weasels.h>

enum { TICS_PER_MOVE = 4, MOVES = 4, MOST_POSITIONS = 20000, SLOTS = 2 * MOST_POSITIONS };

static const char *const moves[MOVES] = {"hold up", "hold right", "hold down", "hold left"};
static struct wz_error error = {"usage: bot LEVEL REPLAY"};

static void need(bool fine)
{
    if (!fine) {
        fprintf(stderr, "%s\n", error.message);
        exit(2);
    }
}

static uint64_t mix(uint64_t key, int32_t number)
{
    return (key ^ (uint32_t)number) * 1099511628211U;
}

/* Where everyone and everything is. wz_run_hash would also tell one time from another. */
static uint64_t position_key(const struct wz_run *run)
{
    uint64_t key = 1;
    struct wz_actor actor;
    for (size_t i = 0; wz_run_actor(run, i, &actor); i++)
        key = mix(mix(key, actor.x), actor.y);
    for (int32_t y = 0; y < wz_run_height(run); y++)
        for (int32_t x = 0; x < wz_run_width(run); x++)
            for (const char *letter = wz_run_terrain(run, x, y); *letter; letter++)
                key = mix(key, *letter);
    return key;
}

/* False if it was already known. */
static bool remember(uint64_t key)
{
    static uint64_t known[SLOTS];
    size_t slot = key % SLOTS;
    while (known[slot] && known[slot] != key)
        slot = (slot + 1) % SLOTS;
    bool is_new = known[slot] != key;
    known[slot] = key;
    return is_new;
}

static struct wz_run *after_move(const struct wz_run *run, const char *move)
{
    struct wz_run *next = wz_run_clone(run, &error);
    need(next && wz_run_command(next, move, &error));
    wz_run_seek(next, wz_run_tic(next) + TICS_PER_MOVE);
    return next;
}

int main(int argc, char **argv)
{
    static struct wz_run *queue[MOST_POSITIONS];
    size_t count = 1;
    need(argc == 3);
    queue[0] = wz_run_open_named(argv[1], NULL, &error);
    need(queue[0] != NULL);

    for (size_t done = 0; done < count; done++) {
        for (size_t i = 0; i < MOVES; i++) {
            struct wz_run *next = after_move(queue[done], moves[i]);
            enum wz_outcome outcome = wz_run_outcome(next);
            if (outcome == WZ_WON) {
                need(wz_run_save(next, argv[2], &error));
                printf("won at tic %d, after %zu positions\n", (int)wz_run_tic(next), count);
                wz_run_close(next);
                return 0;
            }
            if (outcome == WZ_PLAYING && count < MOST_POSITIONS && remember(position_key(next)))
                queue[count++] = next;
            else
                wz_run_close(next);
        }
        wz_run_close(queue[done]);
    }
    printf("no win in %zu positions\n", count);
    return 1;
}
