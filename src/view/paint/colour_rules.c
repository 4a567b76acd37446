#include "view/paint/colour_rules.h"

#include "screen/palette.h"

bool colour_is_reserved(uint8_t colour)
{
    enum { LEAST_DIFFERENCE = 10000 };
    bool is_red = palette_rgb(colour).green == 0;
    return colour == COLOUR_CAT ||
           (!is_red && palette_difference(colour, COLOUR_WEASEL) < LEAST_DIFFERENCE);
}

uint8_t colour_unreserved(uint8_t colour)
{
    enum { MORE_BLUE = CUBE(0, 0, 1) - CUBE(0, 0, 0) };
    if (colour == COLOUR_CAT)
        return GREY(23);
    while (colour_is_reserved(colour))
        colour += MORE_BLUE;
    return colour;
}

bool colours_contrast(uint8_t a, uint8_t b)
{
    enum { LEAST_PERCENT = 133 };
    int32_t first = palette_brightness(a);
    int32_t second = palette_brightness(b);
    return 100 * max32(first, second) >= LEAST_PERCENT * min32(first, second);
}

uint8_t colour_for_dark_paper(uint8_t colour)
{
    enum { DIM = 110, PALER_PERCENT = 40 };
    return palette_brightness(colour) < DIM ? palette_mix(colour, GREY(23), PALER_PERCENT) : colour;
}

enum hue { HUE_RED, HUE_YELLOW, HUE_GREEN, HUE_PURPLE, HUE_GREY, HUE_COUNT };

static enum hue hue_of(struct rgb rgb)
{
    if (rgb.green > rgb.red && rgb.green >= rgb.blue)
        return HUE_GREEN;
    if (rgb.red > rgb.blue)
        return rgb.green > rgb.blue ? HUE_YELLOW : HUE_RED;
    return rgb.red > rgb.green ? HUE_PURPLE : HUE_GREY;
}

static uint8_t sunlit(uint8_t colour)
{
    enum { SIDE = 6 };
    static const int32_t paler[SIDE] = {2, 3, 3, 4, 5, 5};
    if (colour >= GREY(0))
        return (uint8_t)GREY(9 + (colour - GREY(0)) * 14 / 23);
    int32_t place = colour - CUBE(0, 0, 0);
    return colour_unreserved(
        (uint8_t)CUBE(paler[place / SIDE / SIDE], paler[place / SIDE % SIDE], paler[place % SIDE]));
}

static uint8_t rotted(uint8_t colour)
{
    enum { OUTLINE = 40, DARK = 90, LIGHT = 170 };
    int32_t brightness = palette_brightness(colour);
    if (brightness < OUTLINE)
        return CUBE(1, 0, 0);
    return brightness < DARK ? CUBE(2, 1, 0) : brightness < LIGHT ? CUBE(1, 1, 0) : CUBE(3, 2, 1);
}

uint8_t colour_veiled(uint8_t colour, enum veil veil)
{
    enum { TONES = 4, DARKEST_TONE = 50, TONE_STEP = 45 };
    static const uint8_t in_haze[HUE_COUNT][TONES] = {
        [HUE_RED] = {138, 138, 174, 181},  [HUE_YELLOW] = {138, 138, 144, 187},
        [HUE_GREEN] = {66, 72, 108, 151},  [HUE_PURPLE] = {103, 139, 140, 182},
        [HUE_GREY] = {103, 103, 146, 189},
    };
    static const uint8_t in_the_dark[HUE_COUNT][TONES] = {
        [HUE_RED] = {237, 237, 59, 132}, [HUE_YELLOW] = {237, 59, 59, 101},
        [HUE_GREEN] = {23, 23, 29, 29},  [HUE_PURPLE] = {54, 54, 61, 61},
        [HUE_GREY] = {237, 59, 61, 103},
    };
    if (veil == VEIL_NONE)
        return colour;
    if (veil == VEIL_SUNLIGHT)
        return sunlit(colour);
    if (veil == VEIL_ROT)
        return rotted(colour);
    /* By brightness alone, a strong red would be as dark as its own shadow. */
    struct rgb rgb = palette_rgb(colour);
    int32_t level = (palette_brightness(colour) + max32(rgb.red, max32(rgb.green, rgb.blue))) / 2;
    int32_t tone = clamp32((level - DARKEST_TONE) / TONE_STEP, 0, TONES - 1);
    return (veil == VEIL_HAZE ? in_haze : in_the_dark)[hue_of(rgb)][tone];
}
