/* Keepers, weasels and blocks, each part way along its move. */
#include "base/table.h"
#include "view/burrow/burrow_view.h"

/* In frames. */
enum { STRIDE_PERIOD = 6, CHEER_LIFE = 20 };

TABLE_BEGIN(keeper_sprites);
static const char *const keeper_sprites[] = {
    [ROW(DIRECTION_UP)] = "burrow-keeper-up",
    [ROW(DIRECTION_RIGHT)] = "burrow-keeper-side",
    [ROW(DIRECTION_DOWN)] = "burrow-keeper-down",
    [ROW(DIRECTION_LEFT)] = "burrow-keeper-side",
};
TABLE_END(keeper_sprites, DIRECTION_COUNT);

TABLE_BEGIN(habit_sprites);
static const char *const habit_sprites[] = {
    [ROW(HABIT_BOUNCER)] = "burrow-bouncer", [ROW(HABIT_PUSHER)] = "burrow-pusher",
    [ROW(HABIT_GLIDER)] = "burrow-glider",   [ROW(HABIT_TANK)] = "burrow-tank",
    [ROW(HABIT_CHASER)] = "burrow-chaser",
};
TABLE_END(habit_sprites, HABIT_COUNT);

static struct cell_sprite keeper_sprite(const struct grid_view *view, const struct mover *keeper)
{
    if (keeper->entity.state == MOVER_IDLE &&
        keeper->entity.id != burrow_of(view->sim)->state->active)
        return (struct cell_sprite){.name = "burrow-keeper-resting"};
    bool walking = keeper->entity.state == MOVER_MOVING;
    return (struct cell_sprite){keeper_sprites[keeper->facing],
                                walking ? 1 + animation_step(view, STRIDE_PERIOD) % 2 : 0,
                                .flip = keeper->facing == DIRECTION_LEFT};
}

static struct cell_sprite weasel_sprite(const struct grid_view *view, const struct mover *weasel)
{
    bool walking = weasel->entity.state == MOVER_MOVING;
    return (struct cell_sprite){habit_sprites[weasel->habit],
                                walking ? animation_step(view, STRIDE_PERIOD) : 0,
                                .turn = turn_to_face(weasel->facing)};
}

/* A row has one or the other. */
struct mover_art {
    const char *sprite;
    struct cell_sprite (*choose_sprite)(const struct grid_view *view, const struct mover *mover);
};

TABLE_BEGIN(mover_arts);
static const struct mover_art mover_arts[] = {
    [ROW(MOVER_KEEPER)] = {.choose_sprite = keeper_sprite},
    [ROW(MOVER_WEASEL)] = {.choose_sprite = weasel_sprite},
    [ROW(MOVER_BLOCK)] = {.sprite = "burrow-block"},
    [ROW(MOVER_ICE_BLOCK)] = {.sprite = "burrow-iceblock"},
};
TABLE_END(mover_arts, MOVER_KIND_COUNT);

static struct cell_sprite mover_sprite(const struct grid_view *view, const struct mover *mover)
{
    const struct mover_art *art = &mover_arts[mover->entity.kind];
    if (art->choose_sprite)
        return art->choose_sprite(view, mover);
    return (struct cell_sprite){.name = art->sprite};
}

static void draw_departures(const struct grid_view *view)
{
    const struct burrow_state *state = burrow_of(view->sim)->state;
    if (state->exited > 0 && burrow_now(burrow_of(view->sim)) - state->last_exit.frame < CHEER_LIFE)
        paint_figure(view, grid_cell_middle(state->last_exit.cell),
                     (struct cell_sprite){.name = "burrow-keeper-cheering"});
    if (state->destroyed > 0)
        paint_figure(view, grid_cell_middle(state->first_death.cell),
                     (struct cell_sprite){.name = "burrow-keeper-fallen"});
}

void burrow_movers_draw(const struct grid_view *view)
{
    const struct burrow *burrow = burrow_of(view->sim);
    for (int32_t i = 0; i < burrow->state->mover_count; i++) {
        const struct mover *mover = &burrow->movers[i];
        if (!mover->entity.removed && box_contains(grid_mover_cells(view), mover->cell))
            paint_figure(view, burrow_mover_middle(burrow, mover), mover_sprite(view, mover));
    }
    draw_departures(view);
}
