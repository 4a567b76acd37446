/* Items are smaller than their cell, and have no eyes. */
#include "base/table.h"
#include "view/cc2/glyphs/layers.h"

#define KEY(suit, word, ink)                                                                       \
    FACE(L"▐" suit L"━┳|▝▀ ╹", "abaa|a", ".a..|.", " o-m|" word, ink, INK_BLACK)
#define BOOT(sign, word, ink)                                                                      \
    FACE(L"▐" sign L"  |▐▂▂▖", "abaa|a..a", ".a..|.aa.", " L_ |" word, ink, INK_BLACK)
#define CHIP(pins, word, ink) FACE(pins, "baab|b..b", ".|.aa.", " [] |" word, ink, INK_SILVER)
#define BOMB(spark, word, ink)                                                                     \
    FACE(L"▗▆▆" spark L"|▝▂▂▘", "aaab|a..a", ".|.aa.", " O* |" word, ink, INK_YELLOW)
#define CLOCK(word, ink) FACE(L" ◖◗ |" word, "b|a", ".", " (L |" word, ink, INK_WHITE)
#define FLAG(word, ink) FACE(L"▕▆▄▂|" word, "baaa|b", ".", " |> |" word, ink, INK_WHITE)

TABLE_BEGIN(item_faces);
static const struct face item_faces[] = {
    [ROW(CC2_NO_ITEM)] = FACE(L" ", "a", ".", " ", 0),
    [ROW(CC2_RED_KEY)] = KEY(L"♥", " red", INK_RED),
    [ROW(CC2_BLUE_KEY)] = KEY(L"♠", " blu", INK_AZURE),
    [ROW(CC2_YELLOW_KEY)] = KEY(L"♦", " yel", INK_YELLOW),
    [ROW(CC2_GREEN_KEY)] = KEY(L"♣", " grn", INK_GREEN),
    [ROW(CC2_CLEATS)] = BOOT(L"❄", " ice", INK_FROST),
    [ROW(CC2_SUCTION_BOOTS)] = BOOT(L"◎", "grip", INK_TEAL),
    [ROW(CC2_FIRE_BOOTS)] = BOOT(L"▴", "fire", INK_FLAME),
    [ROW(CC2_FLIPPERS)] = BOOT(L"≈", "swim", INK_BLUE),
    [ROW(CC2_HIKING_BOOTS)] = BOOT(L"∴", "hike", INK_TAN),
    [ROW(CC2_SPEED_BOOTS)] = BOOT(L"»", "fast", INK_VIOLET),
    [ROW(CC2_HELMET)] = FACE(L"▗▆▆▖|▔▔▔▔", "a|b", ".", " /\\ |helm", INK_ORANGE, INK_GOLD),
    [ROW(CC2_HOOK)] = FACE(L"  ┳ | ┗┛ ", "a", ".", "  J |hook", INK_WHITE),
    [ROW(CC2_BRIBE)] = FACE(L" ▚▞ |▐$$▌", "a|abba", ".|.aa.", " $$ |cash", INK_MOSS, INK_BLACK),
    [ROW(CC2_STEEL_FOIL)] = FACE(L"▗▄▄◎|▝▒▒ ", "a", ".", " == |foil", INK_SILVER),
    [ROW(CC2_RAILROAD_SIGN)] =
        FACE(L"▐RR▌| ▐▌ ", "abba|c", ".aa.|.", " RR |sign", INK_GOLD, INK_BLACK, INK_SILVER),
    [ROW(CC2_LIGHTNING_BOLT)] = FACE(L" ▟▛ | ▞▘ ", "a", ".", " // |bolt", INK_YELLOW),
    [ROW(CC2_SECRET_EYE)] = FACE(L"╲╷╷╱|◀◖◗▶", "a|abba", ".", " <o>| eye", INK_WHITE, INK_SKY),
    [ROW(CC2_DYNAMITE)] = FACE(L" ╭╴ |TNT ", "b", ".|aaa.", " ,- |TNT ", INK_BLOOD, INK_WHITE),
    [ROW(CC2_BOWLING_BALL)] =
        FACE(L"▗∵ ▖|▝▀▀▘", "abaa|a", ".aa.|.", " (:)|bowl", INK_ROYAL, INK_WHITE),
    [ROW(CC2_CARRIED_TELEPORT)] = FACE(L" ▞▚ | ▚▞♦", "a", ".", " yy | TP ", INK_YELLOW),
    [ROW(CC2_IC_CHIP)] = CHIP(L"═▅▅═|═▃▃═", "chip", INK_GOLD),
    [ROW(CC2_EXTRA_CHIP)] = CHIP(L"═▅▅═|═▃▃+", "xtra", INK_GOLD),
    [ROW(CC2_GREEN_CHIP)] = CHIP(L"═▅▅═|═▃▃♣", "gchp", INK_GREEN),
    [ROW(CC2_GREEN_BOMB)] = BOMB(L"♣", "gbmb", INK_GREEN),
    [ROW(CC2_BOMB)] = BOMB(L"✶", "bomb", CUBE(5, 0, 0)),
    [ROW(CC2_TIME_BONUS)] = CLOCK("+10s", INK_GREEN),
    [ROW(CC2_TIME_PENALTY)] = CLOCK("-10s", INK_RED),
    [ROW(CC2_STOPWATCH)] = CLOCK("stop", INK_SKY),
    [ROW(CC2_FLAG_10)] = FLAG(" 10 ", INK_SKY),
    [ROW(CC2_FLAG_100)] = FLAG(" 100", INK_GREEN),
    [ROW(CC2_FLAG_1000)] = FLAG("1000", INK_GOLD),
    [ROW(CC2_FLAG_DOUBLE)] = FLAG(" x2 ", INK_PINK),
};
TABLE_END(item_faces, CC2_ITEM_COUNT);

void stamp_item(const struct sheet *sheet, struct point corner, const struct cc2_tile *tile)
{
    static const struct face sign =
        FACE(L"⊘   |    ", "b", "a...|.", "X   |    ", CUBE(5, 0, 0), INK_WHITE);
    static const struct face empty_sign =
        FACE(L"⊘╲─╮|╰─╲╯", "baaa|a", "a...|.", "X\\  |  \\ ", CUBE(5, 0, 0), INK_WHITE);
    sheet_stamp(sheet, corner, &item_faces[tile->item],
                (struct face_style){.middle = tile->item == CC2_NO_ITEM ? MIDDLE_AS_DRAWN
                                                                        : MIDDLE_CLEARED});
    if (tile->no_sign)
        sheet_stamp(sheet, corner, tile->item == CC2_NO_ITEM ? &empty_sign : &sign,
                    (struct face_style){0});
}
