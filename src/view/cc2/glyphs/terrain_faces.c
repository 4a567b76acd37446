/* Walls are bright and fill their cell, and ground is dark. A card suit goes with each of the four
 * colours of keys, so that none is told by hue alone. */
#include "base/table.h"
#include "view/cc2/glyphs/layers.h"

#define DOOR(suit, letter, ink)                                                                    \
    {                                                                                              \
        suit L"▗▖ | ▟▙" suit, "b", ".", "[" letter letter "]|DOOR", {ink, INK_BLACK}, ink          \
    }
#define SWIVEL(glyphs, letters)                                                                    \
    {                                                                                              \
        glyphs, "a", ".", letters, {INK_TEAL}, INK_FLOOR                                           \
    }
#define THIEF(word, ink)                                                                           \
    {                                                                                              \
        L"▂▆▆▂|" word, "a|b", ".", "_nn_|" word, {ink, INK_WHITE}, INK_BLACK                       \
    }
#define ICE_CORNER(glyphs, letters)                                                                \
    {                                                                                              \
        glyphs, "b", ".", letters, {INK_FROST, INK_DUSK}, INK_ICE                                  \
    }
#define FORCE_FLOOR(glyphs, letters)                                                               \
    {                                                                                              \
        glyphs, "b", ".", letters, {INK_GREEN, INK_TEAL}, INK_PINE                                 \
    }
#define TELEPORT(suit, letter, ink, ground)                                                        \
    {                                                                                              \
        L"╭▞▚╮|╰▚▞" suit, "baab", ".", "/" letter letter "\\|\\TP/", {ink, INK_WHITE}, ground      \
    }
#define BUTTON(tag, word, ink)                                                                     \
    {                                                                                              \
        L"╭▄▄╮|╰▀▀" tag, "baab|baaa", ".", " () |" word, {ink, INK_STONE}, INK_FLOOR               \
    }
#define GATE(word)                                                                                 \
    {                                                                                              \
        L" @@ |" word, "b|a", ".", " @@ |" word, {INK_WHITE, INK_TAN}, INK_DUSK                    \
    }

TABLE_BEGIN(terrain_faces);
static const struct face terrain_faces[] = {
    [ROW(CC2_FLOOR)] = {L" ", "a", ".", "    |  . ", {INK_STONE}, INK_FLOOR},
    [ROW(CC2_LETTER)] = {L" @  |▁▁▁▁", "a|b", ".", " @  |.__.", {INK_WHITE, INK_FLOOR}, INK_COAL},
    [ROW(CC2_CUSTOM_FLOOR)] = {0}, /* it goes by its colour */
    [ROW(CC2_WALL)] = {L"┬─┴─|┴─┬─", "b", ".", "#", {INK_SILVER, INK_SLATE}, INK_STONE},
    [ROW(CC2_STEEL_WALL)] = {L"∙  ∙|▁▁▁▁", "b", ".", "H##H", {INK_WHITE, INK_SLATE}, GREY(17)},
    [ROW(CC2_CUSTOM_WALL)] = {0}, /* likewise */
    [ROW(CC2_INVISIBLE_WALL)] = {L"┌╌╌┐|└╌╌┘", "a", ".", ":..:", {INK_ASH}, INK_FLOOR},
    [ROW(CC2_HIDDEN_WALL)] = {L"┌┬┴┐|└╌╌┘", "a", ".", ":##:", {INK_ASH}, INK_FLOOR},
    [ROW(CC2_REAL_BLUE_WALL)] = {L"┳━┻━|┻━┳━", "b", ".", "#bb#", {INK_SKY, INK_NAVY}, INK_ROYAL},
    [ROW(CC2_FAKE_BLUE_WALL)] = {L"┳░░━|┻░░━", "a", ".", ":bb:", {INK_BLUE}, INK_NAVY},
    [ROW(CC2_REAL_GREEN_WALL)] = {L"♠♣♠♣|♣♠♣♠", "a", ".", "#gg#", {INK_MOSS}, INK_LEAF},
    [ROW(CC2_FAKE_GREEN_WALL)] = {L"♠  ♣|♣  ♠", "a", ".", ":gg:", {INK_MOSS}, INK_FOREST},
    [ROW(CC2_TOGGLE_WALL)] = {L"┏╳╳┓|┗╳╳┛", "b", ".", "XggX", {INK_GREEN, INK_FOREST}, INK_GREEN},
    [ROW(CC2_TOGGLE_FLOOR)] = {L"┏╍╍┓|┗╍╍┛", "a", ".", "+gg+|+  +", {INK_MOSS}, INK_FLOOR},
    [ROW(CC2_PURPLE_WALL)] = {L"╔╳╳╗|╚╳╳╝", "b", ".", "XppX", {INK_VIOLET, INK_PLUM}, INK_VIOLET},
    [ROW(CC2_PURPLE_FLOOR)] = {L"╔╌╌╗|╚╌╌╝", "a", ".", "+pp+|+  +", {INK_VIOLET}, INK_FLOOR},
    [ROW(CC2_RECESSED_WALL)] = {L"╭┬┴╮|╰┴┬╯", "a", ".", "(##)", {INK_ASH}, INK_COAL},
    [ROW(CC2_SWIVEL_UR)] = SWIVEL(L"━━━●|   ┃", "---o|   |"),
    [ROW(CC2_SWIVEL_DR)] = SWIVEL(L"   ┃|━━━●", "   ||---o"),
    [ROW(CC2_SWIVEL_DL)] = SWIVEL(L"┃   |●━━━", "|   |o---"),
    [ROW(CC2_SWIVEL_UL)] = SWIVEL(L"●━━━|┃   ", "o---||   "),
    [ROW(CC2_RED_DOOR)] = DOOR(L"♥", "R", INK_RED),
    [ROW(CC2_BLUE_DOOR)] = DOOR(L"♠", "B", INK_AZURE),
    [ROW(CC2_YELLOW_DOOR)] = DOOR(L"♦", "Y", INK_YELLOW),
    [ROW(CC2_GREEN_DOOR)] = DOOR(L"♣", "G", INK_GREEN),
    [ROW(CC2_SOCKET)] =
        {L"╡▅▅╞|╡▃▃╞", "abba|a..a", ".|.bb.", "[==]", {INK_YELLOW, INK_BLACK}, INK_BRASS},
    [ROW(CC2_EXIT)] =
        {L"▟▀▀▙|EXIT", "a|b", "c|a", "/\"\"\\|EXIT", {INK_TEAL, INK_BLACK, INK_NAVY}, INK_NAVY},
    [ROW(CC2_HINT)] = {L"╭??╮|╰┬─╯", "baab|b", ".", "(?\?)|hint", {INK_YELLOW, INK_SKY}, INK_NAVY},
    [ROW(CC2_TOOL_THIEF)] = THIEF("TOOL", INK_RED),
    [ROW(CC2_KEY_THIEF)] = THIEF("KEYS", INK_BLUE),
    [ROW(CC2_MALE_ONLY)] = {L"♂  ♂| HE ", "a", ".", "M  M|only", {INK_SKY}, INK_NAVY},
    [ROW(CC2_FEMALE_ONLY)] = {L"♀  ♀|SHE ", "a", ".", "F  F|only", {INK_PINK}, INK_PLUM},
    [ROW(CC2_DIRT)] = {L"· ˙ | ∴ ·", "a", ".", ",.,.|.,.,", {INK_BRASS}, INK_EARTH},
    [ROW(CC2_GRAVEL)] =
        {L"∴•∵∙|∙∵•∴", "ab.a|ba.b", ".", ";:;:|:;:;", {INK_SILVER, INK_ASH}, GREY(8)},
    [ROW(CC2_WATER)] = {L"~   |  ≈ ", "a", ".", "~ ~ | ~ ~", {INK_AZURE}, INK_SEA},
    [ROW(CC2_TURTLE)] =
        {L"▟╳╳▙|▘▔▔●", "abba|a", ".aa.|.", "~/\\~|(__o", {INK_MOSS, INK_FOREST}, INK_SEA},
    [ROW(CC2_FIRE)] =
        {L"▴ ▲ |▆▃█▅", "b|acac", ".", "^ ^ |WwWw", {INK_FLAME, INK_GOLD, INK_ORANGE}, INK_WINE},
    [ROW(CC2_FLAME_JET_OFF)] = {L" ˙˙ |╘╧╧╛", "a", ".", "    |\\jj/", {INK_ORANGE}, INK_FLOOR},
    [ROW(CC2_FLAME_JET_ON)] =
        {L"▗▟▙▖|╘╧╧╛", "abba|b", ".", "^WW^|\\JJ/", {INK_ORANGE, INK_YELLOW}, INK_BLOOD},
    [ROW(CC2_SLIME)] = {L"o ° | ∘ O", "b", ".", "oOo.|.oOo", {INK_LIME, INK_LIME}, CUBE(1, 2, 0)},
    [ROW(CC2_TRANSMOGRIFIER)] =
        {L"✦╲╱✧|✧╱╲✦", "abba", ".", "*\\/*|*/\\*", {INK_YELLOW, INK_WHITE}, INK_PURPLE},
    [ROW(CC2_ICE)] = {L" ╱  |   ˙", "a", ".", "/   |  / ", {INK_FROST}, INK_ICE},
    [ROW(CC2_ICE_UR)] = ICE_CORNER(L"▀▀▜█|   █", "\"\"\"\\|/  |"),
    [ROW(CC2_ICE_DR)] = ICE_CORNER(L"   █|▄▄▟█", "/  ||___/"),
    [ROW(CC2_ICE_DL)] = ICE_CORNER(L"█   |█▙▄▄", "|  /|\\___"),
    [ROW(CC2_ICE_UL)] = ICE_CORNER(L"█▛▀▀|█   ", "/\"\"\"||  /"),
    [ROW(CC2_FORCE_UP)] = FORCE_FLOOR(L"▲ ▲ | ▲ ▲", "^"),
    [ROW(CC2_FORCE_RIGHT)] = FORCE_FLOOR(L"▶ ▶ | ▶ ▶", ">"),
    [ROW(CC2_FORCE_DOWN)] = FORCE_FLOOR(L"▼ ▼ | ▼ ▼", "v"),
    [ROW(CC2_FORCE_LEFT)] = FORCE_FLOOR(L"◀ ◀ | ◀ ◀", "<"),
    [ROW(CC2_FORCE_RANDOM)] = FORCE_FLOOR(L"▲??▶|◀??▼", "^?\?>|<??v"),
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
        {L"╭▄▄╮|╰▀▀−", "abba", ".", " () |blck", {INK_SILVER, INK_BLACK}, INK_SLATE},
    [ROW(CC2_SWITCH_OFF)] = {L"  ○ |  ┃0", "a", ".", "  o |[ 0]", {INK_SILVER}, INK_WINE},
    [ROW(CC2_SWITCH_ON)] = {L"  ┃ |  ●1", "a", ".", "  * |[ 1]", {INK_GREEN}, INK_FOREST},
    [ROW(CC2_TRAP_OPEN)] = {L"╷  ╷|╰──╯", "a", ".", ".  .|trap", {INK_BROWN}, INK_FLOOR},
    [ROW(CC2_TRAP_CLOSED)] = {L"▼▼▼▼|▲▲▲▲", "a", ".", "VVVV|TRAP", {INK_TAN}, INK_BROWN},
    [ROW(CC2_CLONE_MACHINE)] = {L"╔╤╤╗|╚╧╧╝", "a", ".", "{==}", {INK_RED}, INK_COAL},
    [ROW(CC2_RAILROAD)] = {L" ", "a", ".", " ", {INK_TAN}, INK_COAL},
    [ROW(CC2_NOT_GATE)] = GATE("NOT "),
    [ROW(CC2_AND_GATE)] = GATE("AND "),
    [ROW(CC2_OR_GATE)] = GATE(" OR "),
    [ROW(CC2_XOR_GATE)] = GATE("XOR "),
    [ROW(CC2_NAND_GATE)] = GATE("NAND"),
    [ROW(CC2_LATCH_GATE)] = GATE("LchR"),
    [ROW(CC2_MIRROR_LATCH_GATE)] = GATE("LchL"),
    [ROW(CC2_COUNTER_GATE)] =
        {L" #% |CNT ", "abba|a", ".", " #% |CNT ", {INK_WHITE, INK_GOLD}, INK_DUSK},
};
TABLE_END(terrain_faces, CC2_TERRAIN_COUNT);

#define CUSTOM(speck, frame, letter, light, middle, dark)                                          \
    {                                                                                              \
        {speck L"   |  " speck L" ", "b", ".", letter "   |  " letter " ", {light, middle}, dark}, \
        {                                                                                          \
            frame, "b", ".", "#" letter "=#", {light, middle}, light                               \
        }                                                                                          \
    }

TABLE_BEGIN(custom_faces);
static const struct {
    struct face floor, wall;
} custom_faces[] = {
    [ROW(CC2_GREEN)] = CUSTOM(L"ˎ", L"╭──╮|╰──╯", "g", CUBE(2, 3, 2), CUBE(1, 2, 1), INK_FOREST),
    [ROW(CC2_PINK)] = CUSTOM(L"∘", L"╔══╗|╚══╝", "p", CUBE(4, 2, 3), INK_ROSE, INK_PLUM),
    [ROW(CC2_YELLOW)] = CUSTOM(L"·", L"┏━━┓|┗━━┛", "y", CUBE(4, 4, 2), CUBE(3, 3, 1), INK_OLIVE),
    [ROW(CC2_BLUE)] = CUSTOM(L"˖", L"╓──╖|╙──╜", "b", CUBE(1, 2, 4), CUBE(1, 1, 3), INK_NAVY),
};
TABLE_END(custom_faces, CC2_COLOUR_COUNT);

static struct face face_of(const struct cc2_seen *seen)
{
    static const struct face dead_teleport = {L"╭╌╌╮|╰╌╌♥",  "a",         ".",
                                              "/rr\\|\\__/", {INK_STONE}, INK_WINE};
    static const struct face dead_transmogrifier = {L"·╲╱·|·╱╲·",  "a",         ".",
                                                    ".\\/.|./\\.", {INK_STONE}, INK_PLUM};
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

void stamp_terrain(const struct sheet *sheet, struct point corner, const struct cc2_seen *seen,
                   struct ripple ripple)
{
    const struct cc2_tile *tile = &seen->tile;
    struct face face = face_of(seen);
    if (face.ground == INK_FLOOR && ripple.is_odd)
        face.ground = INK_OTHER_FLOOR;
    if (cc2_terrain_is_gate(tile->terrain) && directions_have(seen->powered, tile->facing))
        face.colours[1] = INK_YELLOW;
    char digit = (char)('0' + tile->mark % 10);
    sheet_stamp(sheet, corner, &face,
                (struct face_style){.first = tile->terrain == CC2_LETTER
                                                 ? letter_symbol(tile->mark)
                                                 : arrow_symbols[tile->facing % DIRECTION_COUNT],
                                    .second = {digit, digit},
                                    .drift = drifts(tile->terrain) ? ripple.drift : 0});
    if (tile->terrain == CC2_RAILROAD)
        stamp_tracks(sheet, corner, tile);
    stamp_wires(sheet, corner, seen);
}
