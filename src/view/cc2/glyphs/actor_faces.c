/* Whatever is alive has eyes, which are arrows that show where it faces. */
#include "base/table.h"
#include "view/cc2/glyphs/layers.h"

const struct symbol arrow_symbols[] = {{L'▲', '^'}, {L'▶', '>'}, {L'▼', 'v'}, {L'◀', '<'}};

#define CREATURE(glyphs, word, ink, trim)                                                          \
    FACE(glyphs, "cbbc|c", ".aa.|.", " @@ |" word, ink, INK_BLACK, trim)
#define STOUT_CREATURE(glyphs, word, ink, trim)                                                    \
    FACE(glyphs, "abba|acca", ".aa.", " @@ |" word, ink, INK_BLACK, trim)
#define PLAYER(glyphs, word, ink) FACE(glyphs, "abba|a", ".aa.|.", "%@@%|" word, ink, INK_WHITE)

TABLE_BEGIN(actor_faces);
static const struct face actor_faces[] = {
    [ROW(CC2_CHIP)] = PLAYER(L" @@ |▝▛▜▘", "Chip", INK_BLUE),
    [ROW(CC2_MELINDA)] = PLAYER(L"▗@@▖| ▟▙ ", "Mel.", CUBE(5, 0, 3)),
    [ROW(CC2_MIRROR_CHIP)] = CREATURE(L"░@@░|▝▛▜▘", "pihC", INK_SILVER, INK_SKY),
    [ROW(CC2_MIRROR_MELINDA)] = CREATURE(L"░@@░| ▟▙ ", ".leM", INK_SILVER, INK_PINK),
    [ROW(CC2_DIRT_BLOCK)] = FACE_ON(INK_TAN, L"┏╲╱┓|┗╱╲┛", "b", ".", "[><]", INK_TAN, INK_EARTH),
    [ROW(CC2_ICE_BLOCK)] =
        FACE_ON(CUBE(2, 4, 5), L"┏╱━┓|┗━╱┛", "b", ".", "[//]", INK_FROST, INK_WHITE),
    [ROW(CC2_DIRECTIONAL_BLOCK)] = FACE(L"▛▀▀▜|▙▄▄▟", "a", ".", "+--+", INK_AMETHYST),
    [ROW(CC2_ANT)] = CREATURE(L"╲@@╱|╱▜▛╲", "ant.", INK_ORANGE, INK_ORANGE),
    [ROW(CC2_CENTIPEDE)] = CREATURE(L"●@@●|╱╱╲╲", "cent", INK_VIOLET, INK_VIOLET),
    [ROW(CC2_GLIDER)] = CREATURE(L"▄@@▄|▘▝▘▝", "glid", INK_SKY, INK_SKY),
    [ROW(CC2_FIREBALL)] = CREATURE(L"▚@@▞|▞▜▛▚", "fire", INK_YELLOW, INK_FLAME),
    [ROW(CC2_BALL)] = STOUT_CREATURE(L"▟@@▙|▜  ▛", "ball", INK_PINK, INK_PINK),
    [ROW(CC2_WALKER)] = CREATURE(L"╭@@╮|▟▘▝▙", "walk", INK_TEAL, INK_TEAL),
    [ROW(CC2_BLOB)] =
        FACE(L"▗●●▖|▟∘°▙", "abba|acca", ".aa.", " oo |blob", INK_LIME, INK_BLACK, INK_LEAF),
    [ROW(CC2_RED_TEETH)] =
        FACE(L"▟@@▙|▜▼▼▛", "abba|acca", ".aa.|.bb.", " @@ |VVVV", INK_RED, INK_BLACK, INK_WHITE),
    [ROW(CC2_BLUE_TEETH)] =
        FACE(L"▟@@▙|▜▲▲▛", "abba|acca", ".aa.|.bb.", " @@ |AAAA", INK_BLUE, INK_BLACK, INK_WHITE),
    [ROW(CC2_FLOOR_MIMIC)] = FACE(L"┌@@┐|└▾▾┘", "a", "b", " @@ |mimc", INK_WHITE, INK_SLATE),
    [ROW(CC2_BLUE_TANK)] =
        FACE(L"▟@@▙|●●●●", "abba|b", ".aa.|c", " @@ |bTnk", INK_BLUE, INK_BLACK, INK_ASH),
    [ROW(CC2_YELLOW_TANK)] =
        FACE(L"▟@@▙|◉◉◉◉", "abba|b", ".aa.|c", " @@ |yTnk", INK_GOLD, INK_BLACK, INK_ASH),
    [ROW(CC2_ROVER)] =
        FACE(L"╓@@╖|◉%%◉", "abba|abba", ".aa.|.cc.", " @@ |ro:%", INK_BRASS, INK_BLACK, INK_TAN),
    [ROW(CC2_GHOST)] = CREATURE(L"▟@@▙|▛▛▜▜", "boo!", INK_LILAC, INK_LILAC),
    [ROW(CC2_ROLLING_BALL)] = STOUT_CREATURE(L"▟@@▙|▜∵ ▛", "roll", INK_ROYAL, INK_WHITE),
    [ROW(CC2_LIT_DYNAMITE)] = FACE(L"✶@%✶|▐TNT", "cbbc|abbb", ".aa.|.aaa", "*@%*|TNT!",
                                   CUBE(5, 0, 0), INK_WHITE, INK_YELLOW),
    [ROW(CC2_SPLASH)] = FACE(L"°╲╱°|≈○○≈", "a", ".", "'\\/'|~oo~", INK_FROST),
    [ROW(CC2_EXPLOSION)] = FACE(L"▚▟▙▞|▞▜▛▚", "abba", ".aa.", "\\**/|/**\\", INK_FLAME, INK_YELLOW),
};
TABLE_END(actor_faces, CC2_KIND_COUNT);

static struct symbol plain_symbol(char letter)
{
    return (struct symbol){letter, letter};
}

/* A rover's phase, as the initial of the kind that it acts as; the seconds of a fuse. */
static struct symbol badge_of(const struct cc2_actor *actor, bool is_active)
{
    static const char initials[CC2_KIND_COUNT] = {
        [CC2_RED_TEETH] = 'T',  [CC2_GLIDER] = 'g',   [CC2_ANT] = 'a',       [CC2_BALL] = 'b',
        [CC2_BLUE_TEETH] = 't', [CC2_FIREBALL] = 'f', [CC2_CENTIPEDE] = 'c', [CC2_WALKER] = 'w'};
    if (cc2_is(actor, CC2_ONLY(ROVER)))
        return plain_symbol(initials[cc2_rover_kind(actor)]);
    if (cc2_is(actor, CC2_ONLY(LIT_DYNAMITE)))
        return plain_symbol(
            (char)('0' + ceiling_div(actor->memory.countdown, CC2_FRAMES_PER_SECOND)));
    return plain_symbol(is_active ? '@' : ' ');
}

static bool fuse_flashes(const struct cc2_actor *actor)
{
    enum { FLASH_FRAMES = 6 };
    int32_t fuse = actor->memory.countdown;
    return cc2_is(actor, CC2_ONLY(LIT_DYNAMITE)) && fuse <= CC2_FRAMES_PER_SECOND &&
           fuse / FLASH_FRAMES % 2 == 0;
}

/* A block that can be seen through is drawn so only where there is something to see. An arrow
 * block always lets the ground show, which is enough for what covers its cell. */
static bool must_be_open(const struct sheet *sheet, const struct cc2_seen *seen)
{
    const struct cc2_tile *tile = &seen->tile;
    bool is_frame = cc2_is(seen->actor, CC2_ONLY(DIRECTIONAL_BLOCK));
    bool is_told = tile->terrain == CC2_FLOOR ||
                   (is_frame && !sheet->is_lettered && terrain_is_told_by_ground(tile->terrain));
    if (is_told && !tile->item && !tile->wires && !tile->no_sign)
        return false;
    return is_frame || (cc2_is(seen->actor, CC2_BLOCKS) && seen->is_seen_through);
}

/* The active player stands in a pool of light, which nothing else does. */
static struct face face_of(const struct cc2_actor *actor, bool is_active, bool is_open)
{
    struct face face = actor_faces[cc2_kind_of(actor)];
    if (is_open)
        return (struct face)FACE(L"▛  ▜|▙  ▟", "a", ".", face.letters, face.colours[0]);
    if (is_active) {
        face.ground = INK_WHITE;
        face.colours[0] = cc2_is(actor, CC2_MALES) ? CUBE(0, 0, 4) : CUBE(4, 0, 1);
    }
    if (fuse_flashes(actor)) {
        face.colours[0] = INK_WHITE;
        face.colours[1] = INK_BLOOD;
    }
    return face;
}

/* Each has a side of the frame or, if the middle must stay open, a corner. */
static void stamp_arrows(const struct sheet *sheet, struct point corner, direction_set arrows,
                         bool is_open)
{
    static const struct point sides[][2] = {
        {{1, 0}, {2, 0}}, {{3, 0}, {3, 1}}, {{1, 1}, {2, 1}}, {{0, 0}, {0, 1}}};
    static const struct point corners[] = {{0, 0}, {3, 0}, {3, 1}, {0, 1}};
    static const struct face arrow =
        FACE(L"@   |    ", "b", "a...|.", "@   |    ", INK_AMETHYST, INK_YELLOW);
    for (enum direction way = 0; way < DIRECTION_COUNT; way++)
        for (size_t i = 0; directions_have(arrows, way) && i < COUNT_OF(sides[way]); i++) {
            struct point place = is_open ? corners[way] : sides[way][i];
            sheet_stamp(sheet, (struct point){corner.x + place.x, corner.y + place.y}, &arrow,
                        (struct face_style){.first = arrow_symbols[way], .is_figure = true});
        }
}

void stamp_actor(const struct sheet *sheet, struct point corner, const struct cc2_seen *seen,
                 bool is_active)
{
    static const struct face heading =
        FACE(L" @@ |    ", "b", ".aa.|.", " @@ |    ", INK_WHITE, INK_BLACK);
    const struct cc2_actor *actor = seen->actor;
    bool is_open = must_be_open(sheet, seen);
    struct face face = face_of(actor, is_active, is_open);
    struct face_style style = {.first = arrow_symbols[actor->facing],
                               .second = badge_of(actor, is_active),
                               .is_figure = true,
                               .middle = is_open ? MIDDLE_LEFT_OPEN : MIDDLE_CLEARED};
    if (is_active && sheet->is_lettered)
        face.colours[0] = INK_WHITE;
    sheet_stamp(sheet, corner, &face, style);
    if (cc2_is(actor, CC2_ONLY(DIRECTIONAL_BLOCK)))
        stamp_arrows(sheet, corner, actor->memory.arrows, is_open);
    bool is_eyeless = cc2_is(actor, CC2_BLOCKS | CC2_ONLY(BLOB));
    if (is_eyeless && seen->tile.terrain == CC2_CLONE_MACHINE)
        sheet_stamp(sheet, corner, &heading,
                    (struct face_style){.first = style.first, .is_figure = true});
}
