/* How much of a puzzle each field is. The arguments are levels, which have their replays. */
#include <stdio.h>
#include <stdlib.h>

#include "base/must.h"
#include "formats/level_file.h"
#include "formats/solution.h"
#include "support/depth.h"
#include "text/paths.h"
#include "worlds/field/field_world.h"

enum { USUAL_RUNS = 3000 };

static void print_row(const char *path, const struct level *level, struct input_span inputs,
                      int32_t runs)
{
    struct sim *sim = must(sim_start(level));
    sim->inputs = inputs;
    sim_run_until(sim, inputs_last_frame(inputs) + PATIENCE_TICS * FRAMES_PER_TIC);
    printf("%-34s %-7s %6zu %8d %5d %3d %5d %8d %6d\n", path_file_name(path),
           outcome_names[sim->state->outcome], inputs.count, needless_inputs(level, inputs),
           level->world->score(sim), level->par, whole_stock(level),
           lucky_wins(level, SCATTER_ANYWHERE, runs), lucky_wins(level, SCATTER_ON_FLOORS, runs));
    fflush(stdout);
    sim_free(sim);
}

static bool report(const char *path, int32_t runs)
{
    struct problems problems = {0};
    struct level *level = level_load(path, &problems);
    struct replay *replay = level ? solution_load(level, path, &problems) : NULL;
    bool fine = replay && level->world == &field_world;
    if (fine)
        print_row(path, level, replay_inputs(replay), runs);
    else
        printf("%s is not a sound field with a replay\n", path);
    replay_free(replay);
    level_free(level);
    problems_clear(&problems);
    return fine;
}

int main(int argc, char **argv)
{
    const char *given = getenv("RUNS");
    int32_t runs = given ? (int32_t)strtol(given, NULL, 10) : USUAL_RUNS;
    printf("%71s lucky wins in %d\n", "", runs);
    printf("%-34s outcome inputs needless score par stock anywhere floors\n", "level");
    bool fine = true;
    for (int i = 1; i < argc; i++)
        fine &= report(argv[i], runs);
    return fine ? 0 : 1;
}
