#include "view/cc2/glyphs/layers.h"

enum { INK_THIN_WALL = INK_SILVER };

/* The sides of a cell that one of its places lies along. */
static direction_set sides_at(struct point place)
{
    direction_set sides = place.y == 0 ? UP_SIDE : DOWN_SIDE;
    if (place.x == 0)
        return sides | LEFT_SIDE;
    return place.x == FACE_COLUMNS - 1 ? sides | RIGHT_SIDE : sides;
}

static void stamp_bar(const struct sheet *sheet, struct point at, direction_set sides)
{
    static const struct symbol bars[] = {
        [UP_SIDE] = {L'▔', '"'},
        [RIGHT_SIDE] = {L'▐', ']'},
        [DOWN_SIDE] = {L'▁', '_'},
        [LEFT_SIDE] = {L'▌', '['},
        [UP_SIDE | RIGHT_SIDE] = {L'▜', '7'},
        [DOWN_SIDE | RIGHT_SIDE] = {L'▟', 'J'},
        [DOWN_SIDE | LEFT_SIDE] = {L'▙', 'L'},
        [UP_SIDE | LEFT_SIDE] = {L'▛', 'F'},
    };
    sheet_inlay(sheet, at, bars[sides], INK_THIN_WALL);
}

/* The two middle columns are left to whatever needs them to be recognised. */
static void stamp_thin_walls(const struct sheet *sheet, struct point corner,
                             const struct cc2_seen *seen)
{
    for (struct point place = {0, 0}; place.y < FACE_ROWS; place.y++)
        for (place.x = 0; place.x < FACE_COLUMNS; place.x++) {
            struct point at = {corner.x + place.x, corner.y + place.y};
            direction_set sides = sides_at(place) & seen->tile.thin_walls;
            if (!sides || !box_contains(sheet->area, at))
                continue;
            bool is_outer = sides_at(place) & (LEFT_SIDE | RIGHT_SIDE);
            if (is_outer || cells_at(sheet->cells, at.x, at.y)->glyph == ' ')
                stamp_bar(sheet, at, sides);
        }
}

void stamp_covers(const struct sheet *sheet, struct point corner, const struct cc2_seen *seen)
{
    static const struct face clamps =
        FACE(L"╔  ╗|    ", "b", "a..a|.", "{  }|    ", INK_BLOOD, INK_WHITE);
    static const struct face canopy =
        FACE_ON(INK_SKIN, L"▌▌▌▌|▛▛▛▛", "b", ".", "(\"\")|UUUU", INK_TAN, INK_ROSE);
    static const struct face open_canopy =
        FACE(L"▚  ▞|    ", "b", "a..a|.", "U  U|    ", INK_SKIN, INK_ROSE);
    bool is_loaded = seen->tile.terrain == CC2_CLONE_MACHINE && seen->actor &&
                     !cc2_has_move(seen->actor) &&
                     !cc2_is(seen->actor, CC2_ONLY(DIRECTIONAL_BLOCK));
    if (is_loaded)
        sheet_stamp(sheet, corner, &clamps, (struct face_style){0});
    if (seen->tile.canopy)
        sheet_stamp(sheet, corner, seen->is_seen_through ? &open_canopy : &canopy,
                    (struct face_style){0});
    stamp_thin_walls(sheet, corner, seen);
}
