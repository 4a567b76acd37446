#include "formats/replay_audit.h"

#include <inttypes.h>

#include "sim/digest.h"

bool replay_audit_checkpoint(const struct replay *replay, size_t index, const struct sim *sim,
                             struct problems *warnings)
{
    const struct checkpoint *checkpoint = &replay->checkpoints[index];
    if (sim->state->frame == checkpoint->frame && sim_checkpoint(sim) == checkpoint->digest)
        return true;
    frame_count agreed = index > 0 ? replay->checkpoints[index - 1].frame : 0;
    problems_add(warnings, replay->path, checkpoint->line,
                 "warning: the checkpoint at tic %" PRId32 " disagrees; the run parts from the "
                 "recording after tic %" PRId32,
                 clock_tic(checkpoint->frame), clock_tic(agreed));
    return false;
}

static void audit_checkpoints(const struct replay *replay, struct sim *sim, frame_count last,
                              struct problems *warnings)
{
    for (size_t i = 0; i < replay->checkpoint_count && replay->checkpoints[i].frame <= last; i++) {
        sim_run_until(sim, replay->checkpoints[i].frame);
        if (!replay_audit_checkpoint(replay, i, sim, warnings))
            return;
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
