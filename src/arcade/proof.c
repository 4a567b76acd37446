#include "arcade/proof.h"

#include <stdlib.h>
#include <time.h>

#include "base/must.h"

enum { STRIDE = 100 * FRAMES_PER_TIC };

bool proof_load(struct proof *proof, const char *path, const struct world *world)
{
    struct problems ignored = {0};
    size_t size;
    *proof = (struct proof){.text = file_read(path, LARGEST_PROOF_MIB, &size, &ignored)};
    if (proof->text)
        proof->replay = replay_parse(path, proof->text, size, world, &ignored);
    problems_clear(&ignored);
    return proof->replay != NULL;
}

bool proof_holds(struct proof *proof, const struct level *level)
{
    const struct replay *replay = proof->replay;
    if (replay->level_digest != level->digest || replay->sources_digest != level->sources_digest)
        return false;
    proof->run = must(sim_start(level));
    proof->run->inputs = replay_inputs(replay);
    const struct sim_state *state = proof->run->state;
    clock_t time_up = clock() + LONGEST_PROOF_SECONDS * CLOCKS_PER_SEC;
    while (state->frame < replay->end && !sim_has_ended(proof->run) && clock() < time_up)
        sim_run_until(proof->run, min32(replay->end, state->frame + STRIDE));
    return state->outcome == OUTCOME_WON;
}

void proof_close(struct proof *proof)
{
    sim_free(proof->run);
    replay_free(proof->replay);
    free(proof->text);
    *proof = (struct proof){0};
}
