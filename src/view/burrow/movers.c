/* Keepers, weasels and blocks, each part way along its move. */
#include "view/burrow/stage.h"

/* In frames. */
enum { STRIDE_PERIOD = 6, CHEER_LIFE = 20 };

static struct stamp keeper_stamp(const struct stage *stage, const struct mover *keeper)
{
    static const char *const sprites[DIRECTION_COUNT] = {
        "burrow-keeper-up", "burrow-keeper-side", "burrow-keeper-down", "burrow-keeper-side"};
    if (keeper->entity.state == MOVER_IDLE && keeper->entity.id != stage->burrow->state->active)
        return (struct stamp){.name = "burrow-keeper-resting"};
    bool walking = keeper->entity.state == MOVER_MOVING;
    return (struct stamp){sprites[keeper->facing],
                          walking ? 1 + stage_beat(stage, STRIDE_PERIOD) % 2 : 0,
                          .flip = keeper->facing == DIRECTION_LEFT};
}

static struct stamp weasel_stamp(const struct stage *stage, const struct mover *weasel)
{
    static const char *const sprites[] = {
        [HABIT_BOUNCER] = "burrow-bouncer", [HABIT_PUSHER] = "burrow-pusher",
        [HABIT_GLIDER] = "burrow-glider",   [HABIT_TANK] = "burrow-tank",
        [HABIT_CHASER] = "burrow-chaser",
    };
    bool walking = weasel->entity.state == MOVER_MOVING;
    return (struct stamp){sprites[weasel->habit], walking ? stage_beat(stage, STRIDE_PERIOD) : 0,
                          .turn = stamp_turn(weasel->facing)};
}

static struct stamp mover_stamp(const struct stage *stage, const struct mover *mover)
{
    if (mover_is_keeper(mover))
        return keeper_stamp(stage, mover);
    if (mover_is_weasel(mover))
        return weasel_stamp(stage, mover);
    return (struct stamp){.name = mover->entity.kind == MOVER_BLOCK ? "burrow-block"
                                                                    : "burrow-iceblock"};
}

/* With few colours, a figure would be lost against bright ground. */
static void draw_figure(const struct stage *stage, struct point middle, struct stamp stamp)
{
    if (painter_is_plain(stage->painter))
        canvas_fill(stage->painter->canvas, stage_square(stage, middle), CUBE(0, 0, 0));
    stage_stamp_around(stage, middle, stamp);
}

static void draw_departures(const struct stage *stage)
{
    const struct burrow_state *state = stage->burrow->state;
    if (state->exited > 0 && burrow_now(stage->burrow) - state->last_exit.frame < CHEER_LIFE)
        draw_figure(stage, burrow_cell_middle(state->last_exit.cell),
                    (struct stamp){.name = "burrow-keeper-cheering"});
    if (state->destroyed > 0)
        draw_figure(stage, burrow_cell_middle(state->first_death.cell),
                    (struct stamp){.name = "burrow-keeper-fallen"});
}

void burrow_movers_draw(const struct stage *stage)
{
    const struct burrow *burrow = stage->burrow;
    /* One that is leaving the view already occupies a cell beyond it. */
    struct box near = box_grown(stage->seen, 1, 1);
    for (int32_t i = 0; i < burrow->state->mover_count; i++) {
        const struct mover *mover = &burrow->movers[i];
        if (!mover->entity.removed && box_contains(near, mover->cell))
            draw_figure(stage, burrow_mover_middle(burrow, mover), mover_stamp(stage, mover));
    }
    draw_departures(stage);
}
