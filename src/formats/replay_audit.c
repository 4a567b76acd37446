#include "formats/replay_audit.h"

#include <inttypes.h>

#include "sim/digest.h"

static void audit_checkpoints(const struct replay *replay, struct sim *sim, frame_count last,
                              struct problems *warnings)
{
    frame_count agreed = 0;
    for (size_t i = 0; i < replay->checkpoint_count && replay->checkpoints[i].frame <= last; i++) {
        const struct checkpoint *checkpoint = &replay->checkpoints[i];
        sim_run_until(sim, checkpoint->frame);
        if (sim->state->frame != checkpoint->frame || sim_checkpoint(sim) != checkpoint->digest) {
            problems_add(warnings, replay->path, checkpoint->line,
                         "warning: the checkpoint at tic %" PRId32 " disagrees; the run parts from "
                         "the recording after tic %" PRId32,
                         clock_tic(checkpoint->frame), clock_tic(agreed));
            return;
        }
        agreed = checkpoint->frame;
    }
}

static bool keys_have_changed(const struct replay *replay, const struct level *level)
{
    return replay->level_digest && replay->level_digest != level->digest;
}

static bool sources_have_changed(const struct replay *replay, const struct level *level)
{
    return replay->sources_digest && replay->sources_digest != level->sources_digest;
}

bool replay_level_has_changed(const struct replay *replay, const struct level *level)
{
    return keys_have_changed(replay, level) || sources_have_changed(replay, level);
}

bool replay_audit(const struct replay *replay, const struct level *level, frame_count last,
                  struct problems *warnings)
{
    size_t before = warnings->count;
    if (keys_have_changed(replay, level))
        problems_add(warnings, replay->path, replay->digest_line,
                     "warning: the level has changed since this replay was recorded");
    else if (sources_have_changed(replay, level))
        problems_add(warnings, replay->path, replay->sources_line,
                     "warning: the level has changed since this replay was recorded, in a scene or "
                     "in its variants");
    struct sim *sim = replay->checkpoint_count ? sim_start(level) : NULL;
    if (sim) {
        sim->inputs = replay_inputs(replay);
        audit_checkpoints(replay, sim, last, warnings);
        sim_free(sim);
    }
    return warnings->count == before;
}
