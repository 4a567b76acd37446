/* Plays a replay through libweasels, says where everyone was halfway, and exits 0 on a win.
 *
 *     cc referee.c -o referee $(pkg-config --cflags --libs weasels)
 *     ./referee NAME.level NAME.replay
 */
#include <inttypes.h>
#include <stdio.h>
#include <weasels/weasels.h>

enum { LONGEST_RUN = 30000 };

int main(int argc, char **argv)
{
    struct wz_error error = {"usage: referee LEVEL REPLAY"};
    struct wz_run *run = argc == 3 ? wz_run_open(argv[1], argv[2], &error) : NULL;
    if (!run) {
        fprintf(stderr, "%s\n", error.message);
        return 2;
    }
    wz_run_seek(run, LONGEST_RUN);
    bool won = wz_run_outcome(run) == WZ_WON;
    printf("%s at tic %" PRId32 "\n", won ? "won" : "not won", wz_run_tic(run));

    wz_run_seek(run, wz_run_tic(run) / 2);
    struct wz_actor actor;
    for (size_t i = 0; wz_run_actor(run, i, &actor); i++)
        printf("halfway, %s %" PRId32 " was %s at %" PRId32 ",%" PRId32 "\n", actor.kind, actor.id,
               actor.state, actor.x, actor.y);
    wz_run_close(run);
    return won ? 0 : 1;
}
