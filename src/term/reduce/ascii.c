#include "term/reduce/ascii.h"

#include <wchar.h>

#include "base/array.h"

static const struct {
    char ascii;
    const wchar_t *glyphs;
} likenesses[] = {
    {'-', L"─━┄┅┈┉╌╍╴╶╸╺‐‑‒–—−"},
    {'|', L"│┃┆┇┊┋╎╏║╵╷╹╻▏▕▎▍▌▐¦‖⏸❚"},
    {'=', L"═≡≈▬"},
    {'<', L"←◀◁◂◄‹«⇐≤⏪↩↵⏎↶↺"},
    {'>', L"→▶▷▸►›»⇒≥⏩⏵↪↳⇥↷↻"},
    {'^', L"↑▲△▴⇑⇧"},
    {'v', L"↓▼▽▾⇓"},
    {'/', L"╱↗↙÷"},
    {'\\', L"╲↖↘"},
    {'x', L"×✗✘✕✖╳☠"},
    {'+', L"✓✔±†↔↕⊕"},
    {'*', L"•●◉◆★✦✱♥♦⚑"},
    {'o', L"○◌◎◯◇☆♡□▫°"},
    {'.', L"·∙⋅…░"},
    {':', L"▒⋮"},
    {'#', L"■▪▮▓"},
    {'_', L"▁▂▃▄"},
    {'"', L"“”„▀▔"},
    {'\'', L"‘’′"},
    {'8', L"∞"},
    {'Y', L"♣"},
    {'!', L"⚠¡≠"},
    {' ', L"\u00a0"},
};

/* From U+00C0 on, without their accents. */
static const char latin_letters[] =
    "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy";

uint32_t ascii_for_glyph(uint32_t glyph)
{
    if (glyph < 0x7F)
        return glyph < ' ' ? '?' : glyph;
    for (size_t i = 0; i < COUNT_OF(likenesses); i++)
        if (wcschr(likenesses[i].glyphs, (wchar_t)glyph))
            return (uint32_t)likenesses[i].ascii;
    if (glyph >= L'À' && glyph <= L'ÿ')
        return (uint32_t)latin_letters[glyph - L'À'];
    if (glyph >= L'─' && glyph <= L'╿')
        return '+';
    if (glyph >= L'▀' && glyph <= L'▟')
        return '#';
    return '?';
}

enum ascii_shade { ASCII_DARK, ASCII_DIM, ASCII_LIGHT, ASCII_BRIGHT, ASCII_SHADE_COUNT };

static enum ascii_shade shade_of(int32_t brightness)
{
    if (brightness < 60)
        return ASCII_DARK;
    if (brightness < 110)
        return ASCII_DIM;
    return brightness < 200 ? ASCII_LIGHT : ASCII_BRIGHT;
}

uint32_t ascii_for_shades(int32_t upper, int32_t lower)
{
    /* A row for each shade above, from dark to bright, and a column for each below. */
    static const char shapes[ASCII_SHADE_COUNT][ASCII_SHADE_COUNT + 1] = {" .,o", "':;o", "\"\"%b",
                                                                          "\"\"P#"};
    return (uint32_t)shapes[shade_of(upper)][shade_of(lower)];
}
