#include "arcade/proof.h"

#include <stdlib.h>

#include "base/must.h"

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
    sim_run_until(proof->run, replay->end);
    return proof->run->state->outcome == OUTCOME_WON;
}

void proof_close(struct proof *proof)
{
    sim_free(proof->run);
    replay_free(proof->replay);
    free(proof->text);
    *proof = (struct proof){0};
}
