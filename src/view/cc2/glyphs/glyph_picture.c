#include "view/cc2/glyphs/glyph_picture.h"

#include "view/cc2/glyphs/layers.h"

/* Water and fire move seldom, since each move of theirs must be sent. */
enum { DRIFT_FRAMES = 30 };

struct map_sheet {
    struct sheet sheet;
    const struct cc2 *cc2;
    enum cc2_sight sight;
    struct point map_corner; /* on the sheet */
};

static struct point on_sheet(const struct map_sheet *map, struct point place)
{
    return (struct point){map->map_corner.x + place.x, map->map_corner.y + place.y};
}

static struct point corner_of(const struct map_sheet *map, struct point cell)
{
    return on_sheet(map, (struct point){cell.x * FACE_COLUMNS, cell.y * FACE_ROWS});
}

static void paint_ground(const struct map_sheet *map, struct point cell,
                         const struct cc2_seen *seen)
{
    struct ripple ripple = {(cell.x + cell.y) % 2, cc2_now(map->cc2) / DRIFT_FRAMES + cell.y};
    stamp_tile(&map->sheet, corner_of(map, cell), seen, ripple);
}

static void paint_actor(const struct map_sheet *map, struct point cell, const struct cc2_seen *seen)
{
    (void)cell;
    if (seen->actor)
        stamp_actor(&map->sheet, on_sheet(map, cc2_actor_corner(map->cc2, seen->actor, FACE_SIZE)),
                    seen, seen->actor == cc2_active_player(map->cc2));
}

static void paint_covers(const struct map_sheet *map, struct point cell,
                         const struct cc2_seen *seen)
{
    stamp_covers(&map->sheet, corner_of(map, cell), seen);
}

/* An actor that is leaving the area already has a cell beyond it. */
static void paint_layer(const struct map_sheet *map,
                        void (*paint)(const struct map_sheet *map, struct point cell,
                                      const struct cc2_seen *seen))
{
    struct box area = map->sheet.area;
    struct box touched = {floor_div(area.left - map->map_corner.x, FACE_COLUMNS),
                          floor_div(area.top - map->map_corner.y, FACE_ROWS),
                          ceiling_div(area.width, FACE_COLUMNS) + 1,
                          ceiling_div(area.height, FACE_ROWS) + 1};
    struct box cells =
        box_overlap(box_grown(touched, 1, 1), level_bounds(&map->cc2->level->common));
    for (struct point cell = {0, cells.top}; cell.y < cells.top + cells.height; cell.y++)
        for (cell.x = cells.left; cell.x < cells.left + cells.width; cell.x++) {
            struct cc2_seen seen = cc2_see(map->cc2, map->sight, cell);
            paint(map, cell, &seen);
        }
}

static void paint_despawned(const struct map_sheet *map)
{
    for (int32_t slot = 0; slot < map->cc2->state->actor_count; slot++) {
        const struct cc2_actor *actor = &map->cc2->actors[slot];
        if (!actor->entity.removed && cc2_is_despawned(map->cc2, actor))
            paint_actor(map, cc2_place_of(map->cc2->level, actor->at),
                        &(struct cc2_seen){.actor = actor});
    }
}

/* The last player out stays to be seen. */
static void paint_winner(const struct map_sheet *map)
{
    const struct cc2_departure *last = &map->cc2->state->last_exit;
    const struct cc2_actor winner = {.entity.kind = last->kind, .facing = DIRECTION_UP};
    if (map->cc2->state->ending == CC2_ALL_OUT && last->cause != CC2_CARRIES_ON)
        stamp_actor(&map->sheet, corner_of(map, cc2_place_of(map->cc2->level, last->at)),
                    &(struct cc2_seen){.actor = &winner}, true);
}

void cc2_glyphs_paint(struct cells *cells, struct box area, const struct cc2 *cc2,
                      enum cc2_sight sight, struct point origin)
{
    const struct level *level = &cc2->level->common;
    struct point corner = {area.left - origin.x, area.top - origin.y};
    struct box whole = {corner.x, corner.y, level->width * FACE_COLUMNS, level->height * FACE_ROWS};
    struct map_sheet map = {sheet_open(cells, box_overlap(area, whole)), cc2, sight, corner};
    paint_layer(&map, paint_ground);
    if (sight == CC2_FULL_SIGHT)
        paint_despawned(&map);
    paint_layer(&map, paint_actor);
    paint_winner(&map);
    paint_layer(&map, paint_covers);
    sheet_close(&map.sheet);
}

void cc2_glyphs_sample(struct cells *cells, struct point corner, const struct cc2_seen *seen,
                       bool is_active)
{
    struct sheet sheet =
        sheet_open(cells, (struct box){corner.x, corner.y, FACE_COLUMNS, FACE_ROWS});
    stamp_tile(&sheet, corner, seen, (struct ripple){0});
    if (seen->actor)
        stamp_actor(&sheet, corner, seen, is_active);
    stamp_covers(&sheet, corner, seen);
    sheet_close(&sheet);
}
