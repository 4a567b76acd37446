/* A weasel's head, feet and outer columns may brush scenery. These keep the rest, its trunk, out
 * of it. */
#ifndef WEASELS_WORLDS_FIELD_WEASEL_TRUNK_H
#define WEASELS_WORLDS_FIELD_WEASEL_TRUNK_H

#include "worlds/field/state/field.h"

enum { WEASEL_HEAD_ROWS = 2, WEASEL_FOOT_ROWS = 3 };

static inline struct box trunk_at(struct point feet)
{
    return box_standing((struct point){feet.x, feet.y - WEASEL_FOOT_ROWS}, WEASEL_WIDTH - 2,
                        WEASEL_HEIGHT - WEASEL_HEAD_ROWS - WEASEL_FOOT_ROWS);
}

static inline struct box row_under_trunk(const struct weasel *weasel)
{
    struct box trunk = trunk_at(actor_at(&weasel->actor));
    return (struct box){trunk.left, trunk.top + trunk.height, trunk.width, 1};
}

/* Whether there is scenery in the rows just over the trunk, or in the one just under it. There
 * seldom is, and then a walker can rise or sink that far with no closer look. */
static inline bool trunk_has_scenery_over(const struct field *field, const struct weasel *weasel,
                                          int32_t rows)
{
    struct box trunk = trunk_at(actor_at(&weasel->actor));
    /* Always by rows: this runs on every step, where the choice in scenery_any shows. */
    return bitmap_any(&field->scenery.rows,
                      (struct box){trunk.left, trunk.top - rows, trunk.width, rows});
}

static inline bool trunk_has_scenery_under(const struct field *field, const struct weasel *weasel)
{
    return scenery_any(&field->scenery, row_under_trunk(weasel));
}

/* One that is buried already has room anywhere, so that it is not held fast. */
bool weasel_has_trunk_room(const struct field *field, const struct weasel *weasel, struct point to);

/* Moves as far as it can each way, and loses its sideways speed if that way is barred. Says whether
 * it went all the way up or down. */
bool weasel_drift(const struct field *field, struct weasel *weasel, fixed dx, fixed dy);

/* Moves to the nearest place where it touches nothing, or else has one side free, and faces the way
 * it went. False if its trunk is buried, or there is none within reach. */
bool weasel_wriggle_free(const struct field *field, struct weasel *weasel);

/* Whether sinking a pixel would take it through a thin ledge that its feet are in. If so, it
 * wriggles free of that. */
bool weasel_catches_on_ledge(const struct field *field, struct weasel *weasel);

#endif
