#include "ui/guide/book/demo.h"

#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "formats/level_file.h"

/* As the player's clock goes. */
enum { CAPTION_TENTHS = 13, LINGER_TENTHS = 25 };

/* NULL once all have been met. */
static const struct guide_cue *awaited(const struct guide_demo *demo)
{
    return demo->beats_met < demo->script->beat_count ? &demo->script->beats[demo->beats_met].cue
                                                      : NULL;
}

/* NULL if nothing is, for now. */
static const struct guide_cue *forbidden(const struct guide_demo *demo)
{
    const struct guide_beat *last =
        demo->beats_met ? &demo->script->beats[demo->beats_met - 1] : NULL;
    return last && last->forbids ? &last->forbidden : NULL;
}

static void meet_beat(struct guide_demo *demo)
{
    demo->beats_met++;
    demo->last_beat_at = demo->sim->state->frame;
}

static void notice(void *context, const struct sim *sim, const struct event *event)
{
    struct guide_demo *demo = context;
    struct short_text name = guide_event_name(sim, event);
    demo->strayed |= forbidden(demo) && guide_cue_is_event(forbidden(demo), name.text);
    if (awaited(demo) && guide_cue_is_event(awaited(demo), name.text))
        meet_beat(demo);
}

static bool has_passed(const struct guide_demo *demo, frame_count since, int32_t tenths)
{
    frame_count frames = tenths * demo->level->world->tics_per_second * FRAMES_PER_TIC / 10;
    frames =
        demo->script->speed < 0 ? frames >> -demo->script->speed : frames << demo->script->speed;
    return demo->sim->state->frame - since >= frames;
}

/* A caption that comes hard on another's heels waits until that can have been read. */
static void follow_beats(struct guide_demo *demo)
{
    demo->strayed |= forbidden(demo) && guide_cue_holds(forbidden(demo), demo->sim);
    while (awaited(demo) && guide_cue_holds(awaited(demo), demo->sim))
        meet_beat(demo);
    for (; demo->beats_told < demo->beats_met; demo->beats_told++) {
        const char *caption = demo->script->beats[demo->beats_told].caption;
        if (!caption[0])
            continue;
        if (demo->caption[0] && !has_passed(demo, demo->caption_at, CAPTION_TENTHS))
            return;
        demo->caption = caption;
        demo->caption_at = demo->sim->state->frame;
    }
}

void guide_demo_restart(struct guide_demo *demo)
{
    sim_free(demo->sim);
    demo->sim = must(sim_start(demo->level));
    demo->sim->inputs = replay_inputs(demo->replay);
    demo->sim->observer = &demo->observer;
    demo->beats_met = demo->beats_told = 0;
    demo->strayed = false;
    demo->caption = "";
    demo->caption_at = demo->last_beat_at = 0;
    follow_beats(demo);
}

void guide_demo_run_frame(struct guide_demo *demo)
{
    sim_run_frame(demo->sim);
    follow_beats(demo);
}

bool guide_demo_is_over(const struct guide_demo *demo)
{
    if (demo->beats_told < demo->script->beat_count)
        return has_passed(demo, 0, 10 * LONGEST_DEMO_SECONDS);
    return has_passed(demo, max32(demo->caption_at, demo->last_beat_at), LINGER_TENTHS);
}

struct guide_demo *guide_demo_new(const struct guide_page *page, struct problems *problems)
{
    if (!page->level)
        return NULL;
    struct guide_demo *demo = must_allocate(1, sizeof *demo);
    demo->observer = (struct observer){.notice = notice, .context = demo};
    demo->script = &page->script;
    demo->level = level_parse(page->title, page->level, strlen(page->level), problems);
    if (demo->level)
        demo->replay = replay_parse(page->title, page->replay, strlen(page->replay),
                                    demo->level->world, problems);
    if (!demo->replay) {
        guide_demo_free(demo);
        return NULL;
    }
    guide_demo_restart(demo);
    return demo;
}

void guide_demo_free(struct guide_demo *demo)
{
    if (!demo)
        return;
    sim_free(demo->sim);
    replay_free(demo->replay);
    level_free(demo->level);
    free(demo);
}
