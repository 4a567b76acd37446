/* Plays a level of fifty triceratops at 200x50 through a pty, and fails below 25 pictures a second.
 * usage: herd WEASELS LEVEL SCRATCH-FOLDER */
#include <inttypes.h>
#include <locale.h>
#include <stdio.h>

#include "player.h"

enum { PLAYED = 10 * SECOND, WANTED = 25 * PLAYED / SECOND };

/* The window may open just after one picture and close just before another. */
enum { SLACK = 2 };

static bool keeps_pace(struct player_options options)
{
    struct player player;
    player_start(&player, options);
    player_wait_for(&player, "PAUSED", true);
    player_type(&player, " ");
    player_wait_for(&player, "PAUSED", false);
    struct tally before = player_tally(&player);
    player_play_for(&player, PLAYED);
    struct tally played = player_tally_since(&player, before);
    player_end(&player);

    int64_t pictures = played.pictures;
    printf("herd of 50, %-6s: %" PRId64 " pictures in %d s, each %.1f ms of processor\n",
           options.backend, pictures, PLAYED / SECOND,
           (double)played.processor_time / MILLISECOND / (double)pictures);
    return pictures >= WANTED - SLACK;
}

int main(int argc, char **argv)
{
    if (argc != 4) {
        fprintf(stderr, "usage: %s WEASELS LEVEL SCRATCH-FOLDER\n", argv[0]);
        return 2;
    }
    setlocale(LC_ALL, "C.UTF-8");
    struct player_options options = {.program = argv[1],
                                     .level = argv[2],
                                     .backend = "curses",
                                     .home = argv[3],
                                     .zoom = "1",
                                     .size = {200, 50}};
    bool kept = keeps_pace(options);
    options.backend = "tickit";
    return !(keeps_pace(options) && kept);
}
