#include "ui/play/run/skipping.h"

#include <string.h>

#include "ui/play/run/play.h"

/* A scene may be made to last for ever. */
enum { MOST_SECONDS_SKIPPED = 60 };

/* False in a world that has no such attribute, as a grid has not. */
static bool flag(const struct attribute *table, const char *name, const struct sim *sim,
                 const void *record)
{
    const struct attribute *attribute = attribute_find(table, name);
    return attribute && attribute_stored(attribute, sim, record) != 0;
}

static bool controls_are_locked(const struct sim *sim)
{
    return flag(sim->world->attributes, "locked", sim, sim->state);
}

static bool a_scene_awaits(const struct sim *sim)
{
    struct roster scenes = sim->world->roster(sim, FAMILY_SCENE);
    for (size_t i = 0; i < scenes.count; i++) {
        const struct entity *scene = roster_at(scenes, i);
        if (flag(sim->world->types[scene->kind]->attributes, "awaiting", sim, scene))
            return true;
    }
    return false;
}

static bool all_are_acting(const struct sim *sim)
{
    struct roster actors = sim->world->roster(sim, FAMILY_ACTOR);
    for (size_t i = 0; i < actors.count; i++) {
        const struct entity *actor = roster_at(actors, i);
        if (strcmp(sim->world->types[actor->kind]->machine->states[actor->state], "acting") != 0)
            return false;
    }
    return actors.count > 0;
}

/* While anybody is at large and the player can act, each moment may matter. */
static bool is_held_up(const struct sim *sim)
{
    return !sim_has_ended(sim) &&
           (controls_are_locked(sim) || (all_are_acting(sim) && !a_scene_awaits(sim)));
}

/* A silent scene that leaves the player free, such as the cat's catch, is part of the action. */
static bool is_worth_skipping(const struct sim *sim)
{
    const struct entity *speaker;
    return is_held_up(sim) && (controls_are_locked(sim) || sim->world->speech(sim, &speaker));
}

static void hurry(struct play *play)
{
    frame_count left = MOST_SECONDS_SKIPPED * play_frames_per_second(play);
    if (is_worth_skipping(play_sim(play)))
        for (; left > 0 && is_held_up(play_sim(play)); left--)
            play_run(play, 1, false);
}

bool skipping_is_stalled(const struct play *play)
{
    return all_are_acting(play_sim(play)) && a_scene_awaits(play_sim(play));
}

bool skipping_is_offered(const struct play *play)
{
    return is_worth_skipping(play_sim(play)) ||
           (!box_is_empty(play->skipping.words) && !skipping_is_stalled(play));
}

void skipping_skip(struct play *play)
{
    if (!skipping_is_offered(play)) {
        play_say(play, TONE_PLAIN,
                 skipping_is_stalled(play) ? "The scene is waiting for you."
                                           : "There is no scene to skip.");
        return;
    }
    play->skipping.hushed = true;
    hurry(play);
}

void skipping_note_start(struct play *play)
{
    struct skipping *skipping = &play->skipping;
    skipping->hurries = (skipping->restarted || skipping->hushed) && !play_is_replaying(play);
}

void skipping_note_run(struct play *play)
{
    if (!play->skipping.hurries || timeline_now(play->timeline) == 0)
        return;
    play->skipping.hurries = false;
    hurry(play);
}
