/* Weasels, with what they carry and their life bars. */
#include <assert.h>

#include "base/table.h"
#include "view/field/actors.h"
#include "worlds/field/scene/walks.h"
#include "worlds/field/weasel/weasel.h"

enum { LIFE_BAR_TICS = 50, SLOW_TICS = 4 };

enum playing { ROUND_AND_ROUND, THERE_AND_BACK, ONCE, BY_THE_STEP };

struct cycle {
    const char *sprite;
    int32_t tics; /* that each image is shown */
    enum playing playing;
    const char *carried;
};

TABLE_BEGIN(cycles);
static const struct cycle cycles[] = {
    [ROW(WEASEL_WALKING)] = {"weasel-walking", 2, BY_THE_STEP, NULL},
    [ROW(WEASEL_FALLING)] = {"weasel-falling", 2, ROUND_AND_ROUND, NULL},
    [ROW(WEASEL_FLOATING)] = {"weasel-floating", 1, THERE_AND_BACK, "umbrella"},
    [ROW(WEASEL_BALLOONING)] = {"weasel-ballooning", 4, ROUND_AND_ROUND, "balloon"},
    [ROW(WEASEL_FLYING)] = {"weasel-flying", 2, ROUND_AND_ROUND, NULL},
    [ROW(WEASEL_BLOCKING)] = {"weasel-blocking", 5, ROUND_AND_ROUND, NULL},
    [ROW(WEASEL_BUILDING)] = {"weasel-building", 2, ROUND_AND_ROUND, NULL},
    [ROW(WEASEL_DIGGING)] = {"weasel-digging", 2, ROUND_AND_ROUND, NULL},
    [ROW(WEASEL_EXCAVATING)] = {"weasel-excavating", 2, ROUND_AND_ROUND, NULL},
    [ROW(WEASEL_DROWNING)] = {"weasel-drowning", 3, ROUND_AND_ROUND, NULL},
    [ROW(WEASEL_DYING)] = {"weasel-dying", 2, ONCE, NULL},
    [ROW(WEASEL_EXITING)] = {"weasel-exiting", 2, ONCE, NULL},
    [ROW(WEASEL_ACTING)] = {"weasel-acting", 4, ROUND_AND_ROUND, NULL},
};
TABLE_END(cycles, WEASEL_STATE_COUNT);

static int32_t image_at(const struct painter *painter, const struct cycle *cycle, int32_t timer)
{
    /* From far off, a quick cycle is only a flicker. */
    bool slowed = cycle->playing != ONCE && painter->camera->zoom > 2;
    int32_t step = timer / (slowed ? max32(cycle->tics, SLOW_TICS) : cycle->tics);
    if (cycle->playing == ROUND_AND_ROUND)
        return step;
    const struct sprite *sprite = art_sprite(painter->art, cycle->sprite);
    int32_t last = sprite_drawing(sprite, painter->camera->zoom)->images - 1;
    return cycle->playing == ONCE ? min32(step, last) : last - abs32(last - step % (2 * last));
}

/* A walker's image changes only as it moves on a pixel, since it is sent again for either. */
static int32_t step_of(const struct painter *painter, const struct cycle *cycle,
                       const struct weasel *weasel)
{
    int32_t stride = max32(cycle->tics, painter->camera->zoom);
    return floor_div(actor_at(&weasel->actor).x, stride) * weasel->actor.dir;
}

static uint8_t life_colour(int32_t full, int32_t width)
{
    if (2 * full > width)
        return CUBE(1, 5, 0);
    return 3 * full > width ? CUBE(5, 5, 0) : CUBE(5, 1, 1);
}

/* Its length tells the life that is left, and its colour only repeats that. */
static void draw_life_bar(const struct painter *painter, const struct field *field,
                          const struct weasel *weasel, struct point feet)
{
    static const int32_t widths[ZOOM_FURTHEST] = {9, 6, 5, 4};
    int32_t zoom = painter->camera->zoom;
    assert(zoom <= ZOOM_FURTHEST);
    int32_t width = widths[zoom - 1];
    int32_t full =
        (int32_t)(((int64_t)weasel->life * width + field->tuning.life - 1) / field->tuning.life);
    full = clamp32(full, 1, width - 1);
    struct box bar = {feet.x - width / 2, feet.y - WEASEL_HEIGHT / zoom - 1, width, 1};
    canvas_fill(painter->canvas, bar, CUBE(1, 0, 0));
    bar.width = full;
    canvas_fill(painter->canvas, bar, life_colour(full, width));
}

static struct point place_of(const struct field *field, const struct weasel *weasel)
{
    struct point at = actor_at(&weasel->actor);
    if (weasel_state(weasel) == WEASEL_DROWNING)
        at.y = field->level->water - 1;
    return at;
}

static void draw_weasel(const struct painter *painter, const struct field *field,
                        const struct weasel *weasel, struct point feet)
{
    enum { OPENING_IMAGES = 3, FLASH_TICS = 2 };
    const struct cycle *cycle = &cycles[weasel_state(weasel)];
    if (weasel_state(weasel) == WEASEL_ACTING && actor_is_being_walked(field, &weasel->actor))
        cycle = &cycles[WEASEL_WALKING];
    int32_t timer = weasel->actor.entity.timer;
    int32_t since_wound = field_tic(field) - weasel->wounded_at;
    struct sprite_style style = {.image = min32(timer / 2, OPENING_IMAGES - 1),
                                 .flip = weasel->actor.dir == LEFT};
    if (cycle->carried)
        paint_on_canvas(painter, cycle->carried, feet, style);
    style.coat = weasel_state(weasel) == WEASEL_DROWNING ? INK_CLEAR : COLOUR_WEASEL;
    style.image = cycle->playing == BY_THE_STEP ? step_of(painter, cycle, weasel)
                                                : image_at(painter, cycle, timer);
    if (since_wound < FLASH_TICS && weasel_is_lively(weasel) && field_tic(field) % 2 == 0)
        style.tint = CUBE(5, 5, 5);
    paint_on_canvas(painter, cycle->sprite, feet, style);
    if (!weasel_is_lively(weasel))
        return;
    if (painter->options->aiming && painter->options->aimed_actor == weasel->actor.entity.id)
        paint_on_canvas(painter, "shield", feet, (struct sprite_style){.flip = style.flip});
    if (since_wound < LIFE_BAR_TICS)
        draw_life_bar(painter, field, weasel, feet);
}

static void draw_if_in_sight(const struct painter *painter, const struct field *field,
                             const struct weasel *weasel)
{
    enum { REACH = 32 };
    struct point feet = camera_feet_to_canvas(painter->camera, place_of(field, weasel));
    if (box_contains(box_grown(canvas_bounds(painter->canvas), REACH, REACH), feet))
        draw_weasel(painter, field, weasel, feet);
}

void weasel_draw_if_walking(const struct painter *painter, const struct field *field,
                            const union actor_slot *slot)
{
    if (weasel_state(&slot->weasel) == WEASEL_WALKING)
        draw_if_in_sight(painter, field, &slot->weasel);
}

void weasel_draw_if_busy(const struct painter *painter, const struct field *field,
                         const union actor_slot *slot)
{
    if (weasel_state(&slot->weasel) != WEASEL_WALKING)
        draw_if_in_sight(painter, field, &slot->weasel);
}
