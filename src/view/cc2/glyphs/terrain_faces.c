/* Walls are bright and fill their cell, and ground is dark. A card suit goes with each of the four
 * colours of keys, so that none is told by hue alone. */
#include "base/table.h"
#include "view/cc2/glyphs/layers.h"

#define DOOR(suit, letter, ink)                                                                    \
    FACE_ON(ink, suit L"▗▖ | ▟▙" suit, "b", ".", "[" letter letter "]|DOOR", ink, INK_BLACK)
#define SWIVEL(glyphs, letters) FACE_ON(INK_FLOOR, glyphs, "a", ".", letters, INK_TEAL)
#define THIEF(word, ink) FACE_ON(INK_BLACK, L"▂▆▆▂|" word, "a|b", ".", "_nn_|" word, ink, INK_WHITE)
#define ICE_CORNER(glyphs, letters) FACE_ON(INK_ICE, glyphs, "b", ".", letters, INK_FROST, INK_DUSK)
#define FORCE_FLOOR(glyphs, letters)                                                               \
    FACE_ON(INK_PINE, glyphs, "b", ".", letters, INK_GREEN, INK_TEAL)
#define TELEPORT(suit, letter, ink, ground)                                                        \
    FACE_ON(ground, L"╭▞▚╮|╰▚▞" suit, "baab", ".", "/" letter letter "\\|\\TP/", ink, INK_WHITE)
#define BUTTON(tag, word, ink)                                                                     \
    FACE_ON(INK_FLOOR, L"╭▄▄╮|╰▀▀" tag, "baab|baaa", ".", " () |" word, ink, INK_STONE)
/* A thin wall or the view's edge may hide a word's first letter, which must not leave another. */
#define GATE_IN(ink, word) FACE_ON(INK_DUSK, L" @@ |" word, "b|a", ".", " @@ |" word, ink, INK_TAN)
#define GATE(word) GATE_IN(INK_WHITE, word)

TABLE_BEGIN(terrain_faces);
static const struct face terrain_faces[] = {
    [ROW(CC2_FLOOR)] = FACE_ON(INK_FLOOR, L" ", "a", ".", "    |  . ", INK_STONE),
    [ROW(CC2_LETTER)] =
        FACE_ON(INK_COAL, L" @  |▁▁▁▁", "a|b", ".", " @  |.__.", INK_WHITE, INK_FLOOR),
    [ROW(CC2_CUSTOM_FLOOR)] = {0}, /* it goes by its colour */
    [ROW(CC2_WALL)] = FACE_ON(INK_STONE, L"┬─┴─|┴─┬─", "b", ".", "#", INK_SILVER, INK_SLATE),
    [ROW(CC2_STEEL_WALL)] = FACE_ON(GREY(17), L"∙  ∙|▁▁▁▁", "b", ".", "H##H", INK_WHITE, INK_SLATE),
    [ROW(CC2_CUSTOM_WALL)] = {0}, /* likewise */
    [ROW(CC2_INVISIBLE_WALL)] = FACE_ON(INK_FLOOR, L"┌╌╌┐|└╌╌┘", "a", ".", ":..:", INK_ASH),
    [ROW(CC2_HIDDEN_WALL)] = FACE_ON(INK_FLOOR, L"┌┬┴┐|└╌╌┘", "a", ".", ":##:", INK_ASH),
    [ROW(CC2_REAL_BLUE_WALL)] =
        FACE_ON(INK_ROYAL, L"┳━┻━|┻━┳━", "b", ".", "#bb#", INK_SKY, INK_NAVY),
    [ROW(CC2_FAKE_BLUE_WALL)] = FACE_ON(INK_NAVY, L"┳░░━|┻░░━", "a", ".", ":bb:", INK_BLUE),
    [ROW(CC2_REAL_GREEN_WALL)] = FACE_ON(INK_LEAF, L"♠♣♠♣|♣♠♣♠", "a", ".", "#gg#", INK_MOSS),
    [ROW(CC2_FAKE_GREEN_WALL)] = FACE_ON(INK_FOREST, L"♠  ♣|♣  ♠", "a", ".", ":gg:", INK_MOSS),
    [ROW(CC2_TOGGLE_WALL)] =
        FACE_ON(INK_GREEN, L"┏╳╳┓|┗╳╳┛", "b", ".", "XggX", INK_GREEN, INK_FOREST),
    [ROW(CC2_TOGGLE_FLOOR)] = FACE_ON(INK_FLOOR, L"┏╍╍┓|┗╍╍┛", "a", ".", "+gg+|+  +", INK_MOSS),
    [ROW(CC2_PURPLE_WALL)] =
        FACE_ON(INK_VIOLET, L"╔╳╳╗|╚╳╳╝", "b", ".", "XppX", INK_VIOLET, INK_PLUM),
    [ROW(CC2_PURPLE_FLOOR)] = FACE_ON(INK_FLOOR, L"╔╌╌╗|╚╌╌╝", "a", ".", "+pp+|+  +", INK_VIOLET),
    [ROW(CC2_RECESSED_WALL)] = FACE_ON(INK_COAL, L"╭┬┴╮|╰┴┬╯", "a", ".", "(##)", INK_ASH),
    [ROW(CC2_SWIVEL_UR)] = SWIVEL(L"━━━●|   ┃", "---o|   |"),
    [ROW(CC2_SWIVEL_DR)] = SWIVEL(L"   ┃|━━━●", "   ||---o"),
    [ROW(CC2_SWIVEL_DL)] = SWIVEL(L"┃   |●━━━", "|   |o---"),
    [ROW(CC2_SWIVEL_UL)] = SWIVEL(L"●━━━|┃   ", "o---||   "),
    [ROW(CC2_RED_DOOR)] = DOOR(L"♥", "R", INK_RED),
    [ROW(CC2_BLUE_DOOR)] = DOOR(L"♠", "B", INK_AZURE),
    [ROW(CC2_YELLOW_DOOR)] = DOOR(L"♦", "Y", INK_YELLOW),
    [ROW(CC2_GREEN_DOOR)] = DOOR(L"♣", "G", INK_GREEN),
    [ROW(CC2_SOCKET)] =
        FACE_ON(INK_BRASS, L"╡▅▅╞|╡▃▃╞", "abba|a..a", ".|.bb.", "[==]", INK_YELLOW, INK_BLACK),
    [ROW(CC2_EXIT)] = FACE_ON(INK_NAVY, L"▟▀▀▙|EXIT", "a|b", "c|a", "/\"\"\\|EXIT", INK_TEAL,
                              INK_BLACK, INK_NAVY),
    [ROW(CC2_HINT)] =
        FACE_ON(INK_NAVY, L"╭??╮|╰┬─╯", "baab|b", ".", "(?\?)|hint", INK_YELLOW, INK_SKY),
    [ROW(CC2_TOOL_THIEF)] = THIEF("TOOL", INK_RED),
    [ROW(CC2_KEY_THIEF)] = THIEF("KEYS", INK_BLUE),
    [ROW(CC2_MALE_ONLY)] = FACE_ON(INK_NAVY, L"♂  ♂|CHIP", "a", ".", "M  M|only", INK_SKY),
    [ROW(CC2_FEMALE_ONLY)] = FACE_ON(INK_PLUM, L"♀  ♀|MEL ", "a", ".", "F  F|only", INK_PINK),
    [ROW(CC2_DIRT)] = FACE_ON(INK_EARTH, L"· ˙ | ∴ ·", "a", ".", ",.,.|.,.,", INK_BRASS),
    [ROW(CC2_GRAVEL)] =
        FACE_ON(GREY(8), L"∴•∵∙|∙∵•∴", "ab.a|ba.b", ".", ";:;:|:;:;", INK_SILVER, INK_ASH),
    [ROW(CC2_WATER)] = FACE_ON(INK_SEA, L"~   |  ≈ ", "a", ".", "~ ~ | ~ ~", INK_AZURE),
    [ROW(CC2_TURTLE)] =
        FACE_ON(INK_SEA, L"▟╳╳▙|▘▔▔●", "abba|a", ".aa.|.", "~/\\~|(__o", INK_MOSS, INK_FOREST),
    [ROW(CC2_FIRE)] = FACE_ON(INK_WINE, L"▴ ▲ |▆▃█▅", "b|acac", ".", "^ ^ |WwWw", INK_FLAME,
                              INK_GOLD, INK_ORANGE),
    [ROW(CC2_FLAME_JET_OFF)] = FACE_ON(INK_FLOOR, L" ˙˙ |╘╧╧╛", "a", ".", "    |\\jj/", INK_ORANGE),
    [ROW(CC2_FLAME_JET_ON)] =
        FACE_ON(INK_BLOOD, L"▗▟▙▖|╘╧╧╛", "abba|b", ".", "^WW^|\\JJ/", INK_ORANGE, INK_YELLOW),
    [ROW(CC2_SLIME)] = FACE_ON(CUBE(1, 2, 0), L"o ° | ∘ O", "a", ".", "oOo.|.oOo", INK_LIME),
    [ROW(CC2_TRANSMOGRIFIER)] =
        FACE_ON(INK_PURPLE, L"✦╲╱✧|✧╱╲✦", "abba", ".", "*\\/*|*/\\*", INK_YELLOW, INK_WHITE),
    [ROW(CC2_ICE)] = FACE_ON(INK_ICE, L" ╱  |   ˙", "a", ".", "/   |  / ", INK_FROST),
    [ROW(CC2_ICE_UR)] = ICE_CORNER(L"▀▀▜█|   █", "\"\"\"\\|/  |"),
    [ROW(CC2_ICE_DR)] = ICE_CORNER(L"   █|▄▄▟█", "/  ||___/"),
    [ROW(CC2_ICE_DL)] = ICE_CORNER(L"█   |█▙▄▄", "|  /|\\___"),
    [ROW(CC2_ICE_UL)] = ICE_CORNER(L"█▛▀▀|█   ", "/\"\"\"||  /"),
    [ROW(CC2_FORCE_UP)] = FORCE_FLOOR(L"▲ ▲ | ▲ ▲", "^"),
    [ROW(CC2_FORCE_RIGHT)] = FORCE_FLOOR(L"▶ ▶ | ▶ ▶", ">"),
    [ROW(CC2_FORCE_DOWN)] = FORCE_FLOOR(L"▼ ▼ | ▼ ▼", "v"),
    [ROW(CC2_FORCE_LEFT)] = FORCE_FLOOR(L"◀ ◀ | ◀ ◀", "<"),
    [ROW(CC2_FORCE_RANDOM)] = FORCE_FLOOR(L"▲?▶?|◀?▼?", "^?\?>|<??v"),
    [ROW(CC2_BLUE_TELEPORT)] = TELEPORT(L"♠", "b", INK_SKY, INK_NAVY),
    [ROW(CC2_RED_TELEPORT)] = TELEPORT(L"♥", "r", INK_RED, INK_WINE),
    [ROW(CC2_GREEN_TELEPORT)] = TELEPORT(L"♣", "g", INK_GREEN, INK_FOREST),
    [ROW(CC2_YELLOW_TELEPORT)] = TELEPORT(L"♦", "y", INK_YELLOW, INK_OLIVE),
    [ROW(CC2_GREEN_BUTTON)] = BUTTON(L"♣", "grn ", INK_GREEN),
    [ROW(CC2_BLUE_BUTTON)] = BUTTON(L"♠", "blue", INK_BLUE),
    [ROW(CC2_YELLOW_BUTTON)] = BUTTON(L"♦", "yel ", INK_YELLOW),
    [ROW(CC2_RED_BUTTON)] = BUTTON(L"♥", "red ", INK_RED),
    [ROW(CC2_BROWN_BUTTON)] = BUTTON(L"∪", "brwn", INK_BROWN),
    [ROW(CC2_ORANGE_BUTTON)] = BUTTON(L"▴", "orng", INK_ORANGE),
    [ROW(CC2_GRAY_BUTTON)] = BUTTON(L"□", "gray", INK_SILVER),
    [ROW(CC2_PINK_BUTTON)] = BUTTON(L"+", "pink", INK_PINK),
    [ROW(CC2_BLACK_BUTTON)] =
        FACE_ON(INK_SLATE, L"╭▄▄╮|╰▀▀−", "abba", ".", " () |blck", INK_SILVER, INK_BLACK),
    [ROW(CC2_SWITCH_OFF)] = FACE_ON(INK_WINE, L"  ○ |  ┃0", "a", ".", "  o |[ 0]", INK_SILVER),
    [ROW(CC2_SWITCH_ON)] = FACE_ON(INK_FOREST, L"  ┃ |  ●1", "a", ".", "  * |[ 1]", INK_GREEN),
    [ROW(CC2_TRAP_OPEN)] = FACE_ON(INK_FLOOR, L"╷  ╷|╰──╯", "a", ".", ".  .|trap", INK_BROWN),
    [ROW(CC2_TRAP_CLOSED)] = FACE_ON(INK_BROWN, L"▼▼▼▼|▲▲▲▲", "a", ".", "VVVV|TRAP", INK_TAN),
    [ROW(CC2_CLONE_MACHINE)] = FACE_ON(INK_COAL, L"╔╤╤╗|╚╧╧╝", "a", ".", "{==}", INK_RED),
    [ROW(CC2_RAILROAD)] = FACE_ON(INK_FLOOR, L" ", "a", ".", " ", INK_TAN),
    [ROW(CC2_NOT_GATE)] = GATE_IN(INK_PINK, "NOT "),
    [ROW(CC2_AND_GATE)] = GATE("AND "),
    [ROW(CC2_OR_GATE)] = GATE(" OR "),
    [ROW(CC2_XOR_GATE)] = GATE(" XOR"),
    [ROW(CC2_NAND_GATE)] = GATE_IN(INK_PINK, "NAND"),
    [ROW(CC2_LATCH_GATE)] = GATE("LchR"),
    [ROW(CC2_MIRROR_LATCH_GATE)] = GATE("LchL"),
    [ROW(CC2_COUNTER_GATE)] =
        FACE_ON(INK_DUSK, L" #% |CNT ", "abba|a", ".", " #% |CNT ", INK_WHITE, INK_GOLD),
};
TABLE_END(terrain_faces, CC2_TERRAIN_COUNT);

#define CUSTOM(speck, frame, letter, light, middle, dark)                                          \
    .floor = FACE_ON(dark, speck L"   |  " speck L" ", "b", ".", letter "   |  " letter " ",       \
                     light, middle),                                                               \
    .wall = FACE_ON(light, frame, "b", ".", "#" letter "=#", light, middle)

TABLE_BEGIN(custom_faces);
static const struct {
    struct face floor, wall;
} custom_faces[] = {
    [ROW(CC2_GREEN)] = {CUSTOM(L"ˎ", L"╭──╮|╰──╯", "g", CUBE(2, 3, 2), CUBE(1, 2, 1), INK_FOREST)},
    [ROW(CC2_PINK)] = {CUSTOM(L"∘", L"╔══╗|╚══╝", "p", CUBE(4, 2, 3), INK_ROSE, INK_PLUM)},
    [ROW(CC2_YELLOW)] = {CUSTOM(L"·", L"┏━━┓|┗━━┛", "y", CUBE(4, 4, 2), CUBE(3, 3, 1), INK_OLIVE)},
    [ROW(CC2_BLUE)] = {CUSTOM(L"˖", L"╓──╖|╙──╜", "b", CUBE(1, 2, 4), CUBE(1, 1, 3), INK_NAVY)},
};
TABLE_END(custom_faces, CC2_COLOUR_COUNT);

static struct face face_of(const struct cc2_seen *seen)
{
    static const struct face dead_teleport =
        FACE_ON(INK_WINE, L"╭╌╌╮|╰╌╌♥", "a", ".", "/rr\\|\\__/", INK_STONE);
    static const struct face dead_transmogrifier =
        FACE_ON(INK_PLUM, L"·╲╱·|·╱╲·", "a", ".", ".\\/.|./\\.", INK_STONE);
    const struct cc2_tile *tile = &seen->tile;
    if (seen->is_dead)
        return tile->terrain == CC2_RED_TELEPORT ? dead_teleport : dead_transmogrifier;
    if (tile->terrain == CC2_CUSTOM_FLOOR)
        return custom_faces[tile->mark % CC2_COLOUR_COUNT].floor;
    if (tile->terrain == CC2_CUSTOM_WALL)
        return custom_faces[tile->mark % CC2_COLOUR_COUNT].wall;
    return terrain_faces[tile->terrain];
}

static struct symbol letter_symbol(uint8_t mark)
{
    static const struct symbol arrows[] = {{L'↑', '^'}, {L'→', '>'}, {L'↓', 'v'}, {L'←', '<'}};
    if (mark >= ' ' && mark <= CC2_LAST_LETTER)
        return (struct symbol){mark, (char)mark};
    return arrows[mark % DIRECTION_COUNT];
}

static bool drifts(enum cc2_terrain terrain)
{
    return terrain == CC2_WATER || terrain == CC2_FIRE;
}

bool terrain_is_told_by_ground(enum cc2_terrain terrain)
{
    return drifts(terrain) || terrain == CC2_DIRT || terrain == CC2_GRAVEL ||
           terrain == CC2_SLIME || terrain == CC2_ICE || terrain == CC2_CUSTOM_FLOOR;
}

/* An item leaves little of the ground, so the corner that tells the most is repeated over it. */
static bool needs_tag(const struct sheet *sheet, const struct cc2_tile *tile)
{
    bool is_plain = tile->terrain == CC2_FLOOR || tile->terrain == CC2_RAILROAD ||
                    terrain_is_told_by_ground(tile->terrain);
    return tile->item != CC2_NO_ITEM && !is_plain && !sheet->is_lettered;
}

void stamp_tile(const struct sheet *sheet, struct point corner, const struct cc2_seen *seen,
                struct ripple ripple)
{
    const struct cc2_tile *tile = &seen->tile;
    struct face face = face_of(seen);
    if (face.ground == INK_FLOOR && ripple.is_odd)
        face.ground = INK_OTHER_FLOOR;
    if (tile->terrain == CC2_STEEL_WALL && (seen->powered & tile->wires))
        face.ground = INK_STONE; /* or the live wire would hardly show */
    if (cc2_terrain_is_gate(tile->terrain) && directions_have(seen->powered, tile->facing))
        face.colours[1] = INK_YELLOW;
    char digit = (char)('0' + tile->mark % 10);
    struct face_style style = {.first = arrow_symbols[tile->facing % DIRECTION_COUNT],
                               .second = {digit, digit},
                               .drift = drifts(tile->terrain) ? ripple.drift : 0};
    if (tile->terrain == CC2_LETTER)
        style.first = letter_symbol(tile->mark);
    sheet_stamp(sheet, corner, &face, style);
    if (tile->terrain == CC2_RAILROAD)
        stamp_tracks(sheet, corner, tile);
    stamp_wires(sheet, corner, seen);
    stamp_item(sheet, corner, tile);
    if (needs_tag(sheet, tile))
        sheet_stamp_place(sheet, (struct point){corner.x + FACE_COLUMNS - 1, corner.y}, &face,
                          &style, (struct point){FACE_COLUMNS - 1, FACE_ROWS - 1});
}
