/* A lone track, or the one that a switch points at, has both its rails. Each of the others has a
 * place of its own for a sign: a curve the corner that it goes round, a straight the middle. */
#include "base/table.h"
#include "view/cc2/glyphs/layers.h"

#define RAILS(glyphs, inks, letters) FACE(glyphs, inks, ".", letters, INK_TAN, INK_EARTH)

TABLE_BEGIN(track_faces);
static const struct track_face {
    struct face rails;
    struct point place;
    struct symbol usable, shut;
} track_faces[] = {
    [ROW(CC2_TRACK_UR)] = {RAILS(L"┃ ╱┗|┗━━━", "abba|a", "| /L|\\==="),
                           {3, 0},
                           {L'┗', 'L'},
                           {L'╰', '`'}},
    [ROW(CC2_TRACK_DR)] = {RAILS(L"┏━━━|┃ ╲┏", "a|abba", "/===|| \\r"),
                           {3, 1},
                           {L'┏', 'r'},
                           {L'╭', ','}},
    [ROW(CC2_TRACK_DL)] = {RAILS(L"━━━┓|┓╱ ┃", "a|abba", "===\\|7/ |"),
                           {0, 1},
                           {L'┓', '7'},
                           {L'╮', '.'}},
    [ROW(CC2_TRACK_UL)] = {RAILS(L"┛╲ ┃|━━━┛", "abba|a", "J\\ ||===/"),
                           {0, 0},
                           {L'┛', 'J'},
                           {L'╯', '\''}},
    [ROW(CC2_TRACK_LR)] = {RAILS(L"━┯━┯|━┷━┷", "a", "=+=+"), {2, 0}, {L'═', '~'}, {L'╌', '"'}},
    [ROW(CC2_TRACK_UD)] = {RAILS(L"┃──┃", "abba", "|--|"), {1, 0}, {L'║', 'H'}, {L'╎', ':'}},
};
TABLE_END(track_faces, CC2_TRACK_COUNT);

/* Where several tracks meet, a rail runs along each side that none of them touches. */
static void stamp_junction(const struct sheet *sheet, struct point corner, uint32_t tracks)
{
    static const struct face edges[] = {
        RAILS(L"━━━━|    ", "a", "====|    "), RAILS(L"   ┃", "a", "   |"),
        RAILS(L"    |━━━━", "a", "    |===="), RAILS(L"┃   ", "a", "|   ")};
    direction_set touched = 0;
    for (enum cc2_track track = 0; track < CC2_TRACK_COUNT; track++)
        if (tracks >> track & 1)
            touched |= cc2_track_sides[track];
    for (enum direction side = 0; side < DIRECTION_COUNT; side++)
        if (!directions_have(touched, side))
            sheet_stamp(sheet, corner, &edges[side], (struct face_style){0});
}

static void stamp_rails(const struct sheet *sheet, struct point corner, uint32_t usable)
{
    for (enum cc2_track track = 0; track < CC2_TRACK_COUNT; track++)
        if (usable == UINT32_C(1) << track) {
            sheet_stamp(sheet, corner, &track_faces[track].rails, (struct face_style){0});
            return;
        }
    stamp_junction(sheet, corner, usable);
}

void stamp_tracks(const struct sheet *sheet, struct point corner, const struct cc2_tile *tile)
{
    static const struct face crossing = RAILS(L"╋━━╋", "a", "+==+");
    enum { BOTH_STRAIGHTS = 1 << CC2_TRACK_LR | 1 << CC2_TRACK_UD };
    uint32_t usable = cc2_usable_tracks(tile);
    if (usable == BOTH_STRAIGHTS) {
        sheet_stamp(sheet, corner, &crossing, (struct face_style){0});
        return;
    }
    stamp_rails(sheet, corner, usable);
    for (enum cc2_track track = 0; track < CC2_TRACK_COUNT; track++) {
        const struct track_face *face = &track_faces[track];
        uint32_t bit = UINT32_C(1) << track;
        if (tile->tracks & bit && usable != bit)
            sheet_inlay(sheet, (struct point){corner.x + face->place.x, corner.y + face->place.y},
                        usable & bit ? face->usable : face->shut, usable & bit ? INK_TAN : INK_RED);
    }
    if (tile->has_switch)
        sheet_inlay(sheet, (struct point){corner.x + 2, corner.y + 1}, (struct symbol){L'●', 's'},
                    INK_GREEN);
}
