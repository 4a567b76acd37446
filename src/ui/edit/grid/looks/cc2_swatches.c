#include "ui/edit/grid/looks/cc2_swatches.h"

#include "edit/grid/cc2_stock.h"
#include "ui/edit/grid/looks/faces.h"

#define DOOR(glyphs, letters, paper) AS_TILE(glyphs, letters, INK_BLACK, paper)
#define GATE(letters) AS_TILE(letters, letters, INK_WHITE, INK_DUSK)

TABLE_BEGIN(terrain_swatches);
static const struct swatch_face terrain_swatches[] = {
    [ROW(CC2_FLOOR)] = SWATCH_FLOOR,
    [ROW(CC2_LETTER)] = AS_TILE("  ", " '", INK_WHITE, INK_COAL),
    [ROW(CC2_CUSTOM_FLOOR)] = AS_GROUND("· ", "c.", INK_STONE, INK_FLOOR),
    [ROW(CC2_WALL)] = AS_TILE("▒▒", "##", INK_SLATE, INK_STONE),
    [ROW(CC2_STEEL_WALL)] = AS_TILE("∙∙", "HH", INK_SLATE, INK_SILVER),
    [ROW(CC2_CUSTOM_WALL)] = AS_TILE("▒▒", "c#", INK_STONE, INK_STONE),
    [ROW(CC2_INVISIBLE_WALL)] = ON_FLOOR("░░", "i#", INK_ASH),
    [ROW(CC2_HIDDEN_WALL)] = ON_FLOOR("░▒", "h#", INK_ASH),
    [ROW(CC2_REAL_BLUE_WALL)] = SWATCH_BLUE_WALL,
    [ROW(CC2_FAKE_BLUE_WALL)] = SWATCH_FALSE_BLUE_WALL,
    [ROW(CC2_REAL_GREEN_WALL)] = AS_TILE("♠♣", "GG", INK_MOSS, INK_LEAF),
    [ROW(CC2_FAKE_GREEN_WALL)] = AS_TILE("░░", "gg", INK_MOSS, INK_FOREST),
    [ROW(CC2_TOGGLE_WALL)] = AS_TILE("╳╳", "gX", INK_FOREST, INK_GREEN),
    [ROW(CC2_TOGGLE_FLOOR)] = ON_FLOOR("▌▐", "g_", INK_MOSS),
    [ROW(CC2_PURPLE_WALL)] = AS_TILE("╳╳", "pX", INK_PLUM, INK_VIOLET),
    [ROW(CC2_PURPLE_FLOOR)] = ON_FLOOR("▌▐", "p_", INK_VIOLET),
    [ROW(CC2_RECESSED_WALL)] = AS_TILE("()", "(#", INK_SILVER, INK_COAL),
    [ROW(CC2_SWIVEL_UR)] = ON_FLOOR("▀▜", "s7", INK_TEAL),
    [ROW(CC2_SWIVEL_DR)] = ON_FLOOR("▄▟", "sJ", INK_TEAL),
    [ROW(CC2_SWIVEL_DL)] = ON_FLOOR("▙▄", "Ls", INK_TEAL),
    [ROW(CC2_SWIVEL_UL)] = ON_FLOOR("▛▀", "Fs", INK_TEAL),
    [ROW(CC2_RED_DOOR)] = DOOR("♥▐", "R]", INK_RED),
    [ROW(CC2_BLUE_DOOR)] = DOOR("♠▐", "B]", INK_AZURE),
    [ROW(CC2_YELLOW_DOOR)] = DOOR("♦▐", "Y]", INK_YELLOW),
    [ROW(CC2_GREEN_DOOR)] = DOOR("♣▐", "G]", INK_GREEN),
    [ROW(CC2_SOCKET)] = AS_TILE("╡╞", "=]", INK_BLACK, INK_GOLD),
    [ROW(CC2_EXIT)] = SWATCH_EXIT,
    [ROW(CC2_HINT)] = AS_TILE("? ", "? ", INK_YELLOW, INK_NAVY),
    [ROW(CC2_TOOL_THIEF)] = AS_TILE("T!", "T!", INK_RED, INK_BLACK),
    [ROW(CC2_KEY_THIEF)] = AS_TILE("K!", "K!", INK_AZURE, INK_BLACK),
    [ROW(CC2_MALE_ONLY)] = AS_TILE("♂ ", "M!", INK_SKY, INK_NAVY),
    [ROW(CC2_FEMALE_ONLY)] = AS_TILE("♀ ", "F!", INK_PINK, INK_PLUM),
    [ROW(CC2_DIRT)] = SWATCH_DIRT,
    [ROW(CC2_GRAVEL)] = AS_GROUND("∴∵", "::", INK_SILVER, INK_COAL),
    [ROW(CC2_WATER)] = SWATCH_WATER,
    [ROW(CC2_TURTLE)] = SWATCH_TURTLE,
    [ROW(CC2_FIRE)] = SWATCH_FIRE,
    [ROW(CC2_FLAME_JET_OFF)] = ON_FLOOR("╘╛", "jj", INK_ORANGE),
    [ROW(CC2_FLAME_JET_ON)] = AS_TILE("╘╛", "JJ", INK_YELLOW, INK_FLAME),
    [ROW(CC2_SLIME)] = AS_GROUND("o°", "oO", INK_LIME, CUBE(1, 2, 0)),
    [ROW(CC2_TRANSMOGRIFIER)] = AS_TILE("╲╱", "\\/", INK_YELLOW, INK_PURPLE),
    [ROW(CC2_ICE)] = SWATCH_ICE,
    [ROW(CC2_ICE_UR)] = SWATCH_ICE_UR,
    [ROW(CC2_ICE_DR)] = SWATCH_ICE_DR,
    [ROW(CC2_ICE_DL)] = SWATCH_ICE_DL,
    [ROW(CC2_ICE_UL)] = SWATCH_ICE_UL,
    [ROW(CC2_FORCE_UP)] = SWATCH_FORCE("▲ ", "^^"),
    [ROW(CC2_FORCE_RIGHT)] = SWATCH_FORCE("▶ ", ">>"),
    [ROW(CC2_FORCE_DOWN)] = SWATCH_FORCE("▼ ", "vv"),
    [ROW(CC2_FORCE_LEFT)] = SWATCH_FORCE("◀ ", "<<"),
    [ROW(CC2_FORCE_RANDOM)] = SWATCH_FORCE("▶?", ">?"),
    [ROW(CC2_BLUE_TELEPORT)] = AS_TILE("▞▚", "Tb", INK_SKY, INK_NAVY),
    [ROW(CC2_RED_TELEPORT)] = AS_TILE("▞▚", "Tr", INK_RED, INK_WINE),
    [ROW(CC2_GREEN_TELEPORT)] = AS_TILE("▞▚", "Tg", INK_GREEN, INK_FOREST),
    [ROW(CC2_YELLOW_TELEPORT)] = AS_TILE("▞▚", "Ty", INK_YELLOW, INK_OLIVE),
    [ROW(CC2_GREEN_BUTTON)] = ON_FLOOR("●g", "og", INK_GREEN),
    [ROW(CC2_BLUE_BUTTON)] = ON_FLOOR("●b", "ob", INK_AZURE),
    [ROW(CC2_YELLOW_BUTTON)] = ON_FLOOR("●y", "oy", INK_YELLOW),
    [ROW(CC2_RED_BUTTON)] = ON_FLOOR("●r", "or", INK_RED),
    [ROW(CC2_BROWN_BUTTON)] = ON_FLOOR("●t", "ot", INK_BRASS),
    [ROW(CC2_ORANGE_BUTTON)] = ON_FLOOR("●j", "oj", INK_ORANGE),
    [ROW(CC2_GRAY_BUTTON)] = ON_FLOOR("●□", "o#", INK_SILVER),
    [ROW(CC2_PINK_BUTTON)] = ON_FLOOR("●+", "o+", INK_PINK),
    [ROW(CC2_BLACK_BUTTON)] = AS_TILE("●−", "o-", INK_BLACK, INK_SLATE),
    [ROW(CC2_SWITCH_OFF)] = SWATCH_SWITCH_OFF,
    [ROW(CC2_SWITCH_ON)] = SWATCH_SWITCH_ON,
    [ROW(CC2_TRAP_OPEN)] = ON_FLOOR("╰╯", "uu", INK_BRASS),
    [ROW(CC2_TRAP_CLOSED)] = AS_TILE("╰╯", "UU", INK_TAN, INK_BROWN),
    [ROW(CC2_CLONE_MACHINE)] = AS_TILE("╠╣", "CM", INK_RED, INK_COAL),
    [ROW(CC2_RAILROAD)] = ON_FLOOR("  ", "  ", INK_TAN),
    [ROW(CC2_NOT_GATE)] = GATE("! "),
    [ROW(CC2_AND_GATE)] = GATE("& "),
    [ROW(CC2_OR_GATE)] = GATE("O "),
    [ROW(CC2_XOR_GATE)] = GATE("X "),
    [ROW(CC2_NAND_GATE)] = GATE("N "),
    [ROW(CC2_LATCH_GATE)] = GATE("L "),
    [ROW(CC2_MIRROR_LATCH_GATE)] = GATE("J "),
    [ROW(CC2_COUNTER_GATE)] = GATE("# "),
};
TABLE_END(terrain_swatches, CC2_TERRAIN_COUNT);

#define NAMED(letters, ink) ON_ANY(letters, letters, ink)

TABLE_BEGIN(item_swatches);
static const struct swatch_face item_swatches[] = {
    [ROW(CC2_NO_ITEM)] = NAMED("  ", 0),
    [ROW(CC2_RED_KEY)] = ON_ANY("♥╖", "rk", INK_RED),
    [ROW(CC2_BLUE_KEY)] = ON_ANY("♠╖", "bk", INK_AZURE),
    [ROW(CC2_YELLOW_KEY)] = ON_ANY("♦╖", "yk", INK_YELLOW),
    [ROW(CC2_GREEN_KEY)] = ON_ANY("♣╖", "gk", INK_GREEN),
    [ROW(CC2_CLEATS)] = ON_ANY("▙i", "Li", INK_FROST),
    [ROW(CC2_SUCTION_BOOTS)] = ON_ANY("▙s", "Lu", INK_TEAL),
    [ROW(CC2_FIRE_BOOTS)] = ON_ANY("▙f", "Lf", INK_FLAME),
    [ROW(CC2_FLIPPERS)] = ON_ANY("▙≈", "Lw", INK_BLUE),
    [ROW(CC2_HIKING_BOOTS)] = ON_ANY("▙h", "Lh", INK_TAN),
    [ROW(CC2_SPEED_BOOTS)] = ON_ANY("▙»", "L!", INK_VIOLET),
    [ROW(CC2_HELMET)] = NAMED("He", INK_ORANGE),
    [ROW(CC2_HOOK)] = NAMED("Ho", INK_WHITE),
    [ROW(CC2_BRIBE)] = NAMED("$$", INK_MOSS),
    [ROW(CC2_STEEL_FOIL)] = NAMED("Fo", INK_SILVER),
    [ROW(CC2_RAILROAD_SIGN)] = NAMED("RR", INK_GOLD),
    [ROW(CC2_LIGHTNING_BOLT)] = NAMED("//", INK_YELLOW),
    [ROW(CC2_SECRET_EYE)] = NAMED("<>", INK_WHITE),
    [ROW(CC2_DYNAMITE)] = NAMED("TN", INK_RED),
    [ROW(CC2_BOWLING_BALL)] = NAMED("(:", INK_LILAC),
    [ROW(CC2_CARRIED_TELEPORT)] = NAMED("Ty", INK_YELLOW),
    [ROW(CC2_IC_CHIP)] = ON_ANY("■ ", "$ ", INK_GOLD),
    [ROW(CC2_EXTRA_CHIP)] = ON_ANY("■+", "$+", INK_GOLD),
    [ROW(CC2_GREEN_CHIP)] = ON_ANY("■g", "$g", INK_GREEN),
    [ROW(CC2_GREEN_BOMB)] = ON_ANY("●*", "g*", INK_GREEN),
    [ROW(CC2_BOMB)] = ON_ANY("●*", "O*", CUBE(5, 0, 0)),
    [ROW(CC2_TIME_BONUS)] = NAMED("+s", INK_GREEN),
    [ROW(CC2_TIME_PENALTY)] = NAMED("-s", INK_RED),
    [ROW(CC2_STOPWATCH)] = NAMED("=s", INK_SKY),
    [ROW(CC2_FLAG_10)] = ON_ANY("⚑1", "P1", INK_SKY),
    [ROW(CC2_FLAG_100)] = ON_ANY("⚑2", "P2", INK_GREEN),
    [ROW(CC2_FLAG_1000)] = ON_ANY("⚑3", "P3", INK_GOLD),
    [ROW(CC2_FLAG_DOUBLE)] = ON_ANY("⚑×", "Px", INK_PINK),
};
TABLE_END(item_swatches, CC2_ITEM_COUNT);

/* A blank is for the way that it faces. */
TABLE_BEGIN(actor_swatches);
static const struct swatch_face actor_swatches[] = {
    [ROW(CC2_CHIP)] = AS_TILE("@ ", "@ ", CUBE(0, 0, 4), INK_WHITE),
    [ROW(CC2_MELINDA)] = AS_TILE("& ", "m ", CUBE(4, 0, 1), INK_WHITE),
    [ROW(CC2_MIRROR_CHIP)] = AS_TILE("@ ", "C ", INK_BLACK, INK_LILAC),
    [ROW(CC2_MIRROR_MELINDA)] = AS_TILE("& ", "M ", INK_BLACK, INK_LILAC),
    [ROW(CC2_DIRT_BLOCK)] = SWATCH_BLOCK,
    [ROW(CC2_ICE_BLOCK)] = SWATCH_ICE_BLOCK,
    [ROW(CC2_DIRECTIONAL_BLOCK)] = AS_TILE("++", "[+", INK_YELLOW, INK_AMETHYST),
    [ROW(CC2_ANT)] = AS_ACTOR("a ", INK_ORANGE),
    [ROW(CC2_CENTIPEDE)] = AS_ACTOR("c ", INK_VIOLET),
    [ROW(CC2_GLIDER)] = AS_ACTOR("g ", INK_SKY),
    [ROW(CC2_FIREBALL)] = AS_ACTOR("f ", INK_YELLOW),
    [ROW(CC2_BALL)] = AS_ACTOR("b ", INK_PINK),
    [ROW(CC2_WALKER)] = AS_ACTOR("w ", INK_TEAL),
    [ROW(CC2_BLOB)] = AS_ACTOR("o ", INK_LIME),
    [ROW(CC2_RED_TEETH)] = AS_ACTOR("V ", INK_RED),
    [ROW(CC2_BLUE_TEETH)] = AS_ACTOR("A ", INK_AZURE),
    [ROW(CC2_FLOOR_MIMIC)] = AS_ACTOR("_ ", INK_ASH),
    [ROW(CC2_BLUE_TANK)] = AS_ACTOR("T ", INK_AZURE),
    [ROW(CC2_YELLOW_TANK)] = AS_ACTOR("Y ", INK_GOLD),
    [ROW(CC2_ROVER)] = AS_ACTOR("r ", INK_BRASS),
    [ROW(CC2_GHOST)] = AS_ACTOR("G ", INK_LILAC),
    [ROW(CC2_ROLLING_BALL)] = AS_ACTOR(": ", INK_LILAC),
    [ROW(CC2_LIT_DYNAMITE)] = AS_ACTOR("TN", INK_RED),
    [ROW(CC2_SPLASH)] = AS_ACTOR("''", INK_FROST),
    [ROW(CC2_EXPLOSION)] = AS_ACTOR("##", INK_FLAME),
};
TABLE_END(actor_swatches, CC2_KIND_COUNT);

static void stamp_custom(struct swatch *swatch, const struct cc2_tile *tile)
{
    static const uint8_t lights[CC2_COLOUR_COUNT] = {CUBE(2, 3, 2), CUBE(4, 2, 3), CUBE(4, 4, 2),
                                                     CUBE(1, 2, 4)};
    static const uint8_t darks[CC2_COLOUR_COUNT] = {INK_FOREST, INK_PLUM, INK_OLIVE, INK_NAVY};
    struct swatch_face face = terrain_swatches[tile->terrain];
    face.ink = lights[tile->mark % CC2_COLOUR_COUNT];
    face.paper = darks[tile->mark % CC2_COLOUR_COUNT];
    swatch_stamp(swatch, &face);
}

static void stamp_tracks(struct swatch *swatch, const struct cc2_tile *tile)
{
    direction_set sides = 0;
    for (int32_t track = 0; track < CC2_TRACK_COUNT; track++)
        if (tile->tracks >> track & 1)
            sides |= cc2_track_sides[track];
    swatch_set(swatch, 0, L"·║═╚║║╔╠═╝═╩╗╣╦╬"[sides], "rH=LHHrH=J=+7H++"[sides]);
    if (tile->has_switch)
        swatch_set(swatch, 1, L'●', 's');
    else if (sides & RIGHT_SIDE)
        swatch_set(swatch, 1, L'═', '=');
}

static void stamp_wires(struct swatch *swatch, const struct cc2_tile *tile)
{
    wchar_t glyphs[] = {L" ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋"[tile->wires], tile -> wires &RIGHT_SIDE ? L'━' : ' '};
    char letters[] = {" '-+.|++-+-+++++"[tile->wires], '-'};
    if (tile->tunnels) {
        int32_t side = __builtin_ctz(tile->tunnels);
        glyphs[side == DIRECTION_RIGHT] = L"∩⊃∪⊂"[side];
        letters[side == DIRECTION_RIGHT] = "n)u("[side];
    }
    swatch_stamp(swatch, &(struct swatch_face){glyphs, letters, .ink = INK_FLAME});
}

static void stamp_terrain(struct swatch *swatch, const struct cc2_tile *tile)
{
    swatch_stamp(swatch, &terrain_swatches[tile->terrain]);
    if (tile->terrain == CC2_CUSTOM_FLOOR || tile->terrain == CC2_CUSTOM_WALL)
        stamp_custom(swatch, tile);
    else if (tile->terrain == CC2_RAILROAD)
        stamp_tracks(swatch, tile);
    else if (tile->terrain == CC2_LETTER && tile->mark < ' ')
        swatch_point(swatch, tile->mark % DIRECTION_COUNT);
    else if (tile->terrain == CC2_LETTER)
        swatch_set(swatch, 0, tile->mark, (char)tile->mark);
    else if (tile->terrain == CC2_COUNTER_GATE)
        swatch_set(swatch, 1, '0' + tile->mark, (char)('0' + tile->mark));
    else if (cc2_gate_turns(tile->terrain))
        swatch_point(swatch, tile->facing);
    else if (tile->wires && cc2_tile_type(tile)->wiring == CC2_WIRES_MEET)
        stamp_wires(swatch, tile);
}

static void stamp_actor(struct swatch *swatch, struct piece piece)
{
    swatch_stamp(swatch, &actor_swatches[piece.kind]);
    if (actor_swatches[piece.kind].glyphs[1] == ' ')
        swatch_point(swatch, piece.facing);
    if (piece.kind == CC2_DIRECTIONAL_BLOCK && !swatch->is_lettered) {
        swatch_set(swatch, 0, L"·↑··↓↕"[piece.detail & (UP_SIDE | DOWN_SIDE)], 0);
        swatch_set(swatch, 1, L"·→··←↔"[(piece.detail & (LEFT_SIDE | RIGHT_SIDE)) / 2], 0);
    }
}

/* Over anything but ground, only a wall at the side takes a column. */
static void stamp_thin_walls(struct swatch *swatch, direction_set walls)
{
    static const wchar_t *const glyphs[] = {L" ▔▁═▌▛▙[", L" ▔▁═▐▜▟]"};
    static const char *const letters[] = {" \"_=|FL[", " \"_=|7J]"};
    const bool has_side[] = {walls & LEFT_SIDE, walls & RIGHT_SIDE};
    wchar_t bars[SWATCH_COLUMNS];
    char plain[SWATCH_COLUMNS];
    bool is_ground = swatch->is_ground;
    for (int32_t i = 0; i < SWATCH_COLUMNS; i++) {
        int32_t index = (walls & UP_SIDE ? 1 : 0) + (walls & DOWN_SIDE ? 2 : 0) + 4 * has_side[i];
        bars[i] = is_ground || (i > 0 && has_side[i]) ? glyphs[i][index] : ' ';
        plain[i] = letters[i][index];
    }
    swatch_stamp(swatch, &(struct swatch_face){bars, plain, .ink = INK_SILVER});
    if (!is_ground)
        swatch_underline(swatch);
}

void cc2_swatch_stamp(struct swatch *swatch, const struct square *square)
{
    static const struct swatch_face sign = ON_ANY(" ⊘", " X", CUBE(5, 0, 0));
    static const struct swatch_face canopy = ON_ANY(" ▚", " U", INK_SKIN);
    const struct cc2_tile *tile = &square->tile;
    stamp_terrain(swatch, tile);
    bool hides = false;
    if (tile->item != CC2_NO_ITEM) {
        hides = !swatch->is_ground;
        swatch_stamp(swatch, &item_swatches[tile->item]);
    }
    if (tile->no_sign)
        swatch_stamp(swatch, &sign);
    if (square_has_actor(square)) {
        hides = !swatch->is_ground || tile->terrain != CC2_FLOOR;
        stamp_actor(swatch, square->pieces[0]);
    }
    if (tile->thin_walls)
        stamp_thin_walls(swatch, tile->thin_walls);
    if (tile->canopy)
        swatch_stamp(swatch, &canopy);
    if (hides)
        swatch_underline(swatch);
}
