/* Wires run along a cell's top row and down its second column. A live one is heavy and bright. */
#include "view/cc2/glyphs/layers.h"

enum { ACROSS = LEFT_SIDE | RIGHT_SIDE, UPRIGHT = UP_SIDE | DOWN_SIDE };

struct wire_place {
    struct point at;
    enum direction side;
};

static uint8_t wire_ink(bool is_live)
{
    return is_live ? INK_YELLOW : INK_BROWN;
}

static struct symbol joint(direction_set sides, bool is_live)
{
    static const wchar_t *const glyphs[] = {L" ╵╶└╷│┌├╴┘─┴┐┤┬┼", L" ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋"};
    static const char *const letters[] = {" '-+.|,+-+-+.+.+", " \"=*;I;*=*=*;*;*"};
    return (struct symbol){glyphs[is_live][sides], letters[is_live][sides]};
}

/* Four wires cross without meeting, so the upright one is drawn passing over. */
static void stamp_joint(const struct sheet *sheet, struct point corner, const struct cc2_seen *seen)
{
    direction_set sides = seen->tile.wires == ALL_SIDES ? UPRIGHT : seen->tile.wires;
    bool is_live = seen->powered & sides;
    sheet_inlay(sheet, (struct point){corner.x + 1, corner.y}, joint(sides, is_live),
                wire_ink(is_live));
}

static void stamp_arm(const struct sheet *sheet, struct point corner, const struct cc2_seen *seen,
                      struct wire_place place)
{
    if (!directions_have(seen->tile.wires, place.side))
        return;
    bool is_live = directions_have(seen->powered, place.side);
    direction_set sides = directions_have(ACROSS, place.side) ? ACROSS : UPRIGHT;
    sheet_inlay(sheet, (struct point){corner.x + place.at.x, corner.y + place.at.y},
                joint(sides, is_live), wire_ink(is_live));
}

static void stamp_tunnels(const struct sheet *sheet, struct point corner,
                          const struct cc2_seen *seen)
{
    static const struct {
        struct point at;
        struct symbol mouth;
    } mouths[] = {
        {{2, 0}, {L'∩', 'n'}}, {{3, 0}, {L'⊃', ')'}}, {{1, 1}, {L'∪', 'u'}}, {{0, 0}, {L'⊂', '('}}};
    for (enum direction side = 0; side < DIRECTION_COUNT; side++)
        if (directions_have(seen->tile.tunnels, side))
            sheet_inlay(
                sheet, (struct point){corner.x + mouths[side].at.x, corner.y + mouths[side].at.y},
                mouths[side].mouth, directions_have(seen->powered, side) ? INK_YELLOW : INK_SILVER);
}

void stamp_wires(const struct sheet *sheet, struct point corner, const struct cc2_seen *seen)
{
    enum cc2_terrain terrain = seen->tile.terrain;
    stamp_arm(sheet, corner, seen, (struct wire_place){{0, 0}, DIRECTION_LEFT});
    stamp_arm(sheet, corner, seen, (struct wire_place){{3, 0}, DIRECTION_RIGHT});
    if (cc2_terrain_is_gate(terrain))
        return; /* its name and arrows leave no room for the rest, and imply them */
    stamp_arm(sheet, corner, seen, (struct wire_place){{1, 1}, DIRECTION_DOWN});
    if (cc2_terrain_types[terrain].wiring != CC2_WIRES_MEET) {
        stamp_arm(sheet, corner, seen, (struct wire_place){{1, 0}, DIRECTION_UP});
    } else if (seen->tile.wires) {
        stamp_arm(sheet, corner, seen, (struct wire_place){{2, 0}, DIRECTION_RIGHT});
        stamp_joint(sheet, corner, seen);
    }
    stamp_tunnels(sheet, corner, seen);
}
