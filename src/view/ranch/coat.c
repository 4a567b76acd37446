#include "view/ranch/coat.h"

#include "base/array.h"
#include "base/hash.h"
#include "screen/canvas.h"
#include "screen/palette.h"

enum {
    IVORY = CUBE(5, 5, 4),
    SHADED_IVORY = CUBE(4, 4, 3),
    BEAK = CUBE(4, 3, 1),
    TONGUE = CUBE(4, 1, 1)
};

struct blot {
    float x, y, radius;
};

static bool in_blot(const struct blot *blots, size_t count, struct vector at)
{
    for (size_t i = 0; i < count; i++)
        if (vector_length((struct vector){at.x - blots[i].x, at.y - blots[i].y, 0}) <
            blots[i].radius)
            return true;
    return false;
}

/* How far through its period a value is, from 0 to 1. */
static float phase(float value, float period)
{
    return value / period - floorf(value / period);
}

/* The line of the spine, seen from the side. */
static float back_height(float x)
{
    return x < -12 ? 7.4f : 7.4f + 4.9f * ease((x + 12.5f) / 8);
}

static bool is_marked(enum pattern pattern, struct vector at)
{
    static const struct blot spots[] = {{-7.6f, 9.2f, 1.3f}, {-3.8f, 10.6f, 1.4f},
                                        {-2.6f, 7, 1.3f},    {0.2f, 9.6f, 1.1f},
                                        {-6.2f, 5.6f, 1.1f}, {-11.2f, 6.8f, 1}};
    static const struct blot patches[] = {
        {-7.2f, 9.8f, 3.2f}, {-0.4f, 6.4f, 2.7f}, {-15.5f, 6.5f, 2.6f}, {-6.2f, 1, 2.4f}};
    switch (pattern) {
    case PATTERN_SPOTS:
        return in_blot(spots, COUNT_OF(spots), at);
    case PATTERN_STRIPES:
        return at.y > 5.4f && phase(at.x - 0.15f * at.y, 4) < 0.45f;
    case PATTERN_SADDLE:
        return in_blot(&(struct blot){-3.6f, 11.2f, 4.2f}, 1, at);
    case PATTERN_SOCKS:
        return at.y < 3 || at.x < -12.5f;
    case PATTERN_PATCHES:
        return in_blot(patches, COUNT_OF(patches), at);
    case PATTERN_RIDGE:
        return at.y > back_height(at.x) - 0.8f - 5.2f * fabsf(phase(at.x, 4) - 0.5f);
    case PATTERN_SPECKLES:
        return at.y > 5 && phase(at.y, 3) < 0.4f && phase(at.x + 1.5f * floorf(at.y / 3), 3) < 0.4f;
    case PATTERN_RINGS:
        return phase(at.x, 6) < 0.45f && at.y > 2;
    case PATTERN_SASH:
        return fabsf(at.y - 8 - 0.14f * (at.x + 2)) < 1.05f;
    case PATTERN_CHECKS:
        return at.y > 5 && (phase(at.x, 5) < 0.5f) != (phase(at.y, 5) < 0.5f);
    case PATTERN_PLAIN:
    case PATTERN_COUNT:
        break;
    }
    return false;
}

/* At 1:2 a flank is six pixels by four. These put each marking on whole pixels of it. */
static bool is_boldly_marked(enum pattern pattern, struct vector at)
{
    enum { COLUMNS = 11, ROWS = 7 };
    /* From the tail to the neck, and from the spine to the feet. */
    static const char *const markings[PATTERN_COUNT][ROWS] = {
        [PATTERN_SPOTS] = {"", ".......#...", ".....#.....", "..#.....#..", "......#...."},
        [PATTERN_STRIPES] = {"..#.#.#.#.#", "..#.#.#.#.#", "..#.#.#.#.#", "..#.#.#.#.#"},
        [PATTERN_SADDLE] = {".....####..", ".....####..", ".....####..", "......##..."},
        [PATTERN_SOCKS] = {"###", "###", "###", "###", "###", "###########", "###########"},
        [PATTERN_PATCHES] = {"....###....", "....###....", "##..###....", "##......###",
                             "##......###", "", "....###...."},
        [PATTERN_RIDGE] = {"###########", "###########", "#####.#.#.#", "####......."},
        [PATTERN_SPECKLES] = {"", "......#.#.#", ".....#.#.#.", "..#.#.#.#.#"},
        [PATTERN_RINGS] = {".#..##..##.", ".#..##..##.", ".#..##..##.", ".#..##..##.",
                           ".#..##..##.", ".#..##..##."},
        [PATTERN_SASH] = {"", "", "......#####", "#######...."},
        [PATTERN_CHECKS] = {"..##..##..#", "..##..##..#", "..##..##..#", "##..##..##.",
                            "##..##..##."},
    };
    /* Another body may reach further: the rows and columns at the edge then serve. */
    int32_t column = clamp32((int32_t)floorf((at.x + 18) / 2), 0, COLUMNS - 1);
    const char *row = markings[pattern][clamp32((int32_t)floorf((14.4f - at.y) / 2), 0, ROWS - 1)];
    return row && (size_t)column < strlen(row) && row[column] == '#';
}

static uint8_t colour_of_hide(const struct animal_coat *coat, struct vector at, enum coat unmarked)
{
    bool marked =
        coat->is_bold ? is_boldly_marked(coat->pattern, at) : is_marked(coat->pattern, at);
    return coat->colours[marked ? COAT_MARKS : unmarked];
}

/* Each lobe of the frill has an eye spot. */
static bool is_eye_spot(struct vector at)
{
    return in_blot(&(struct blot){2.9f, 13.2f, 1.15f}, 1, (struct vector){fabsf(at.z), at.y, 0});
}

uint8_t coat_colour(const struct animal_coat *coat, enum mesh_surface surface, struct vector rest)
{
    const uint8_t *colours = coat->colours;
    bool is_far = coat->is_bold && (rest.z > 0) == coat->faces_left;
    switch (surface) {
    case SURFACE_HIDE:
        return colour_of_hide(coat, rest, rest.y < 4.9f ? COAT_BELLY : COAT_HIDE);
    case SURFACE_TOE:
        if (!coat->is_bold)
            return IVORY;
        /* fall through */
    case SURFACE_LEG:
        return palette_shade(colour_of_hide(coat, rest, COAT_HIDE), is_far ? -1 : 0);
    case SURFACE_JAW:
        return colours[COAT_BELLY];
    case SURFACE_FRILL:
        return colours[is_eye_spot(rest) && !coat->is_bold ? COAT_MARKS : COAT_FRILL];
    case SURFACE_PLATE:
        return colours[COAT_FRILL];
    case SURFACE_RIM:
        return palette_shade(colours[COAT_FRILL], 1);
    case SURFACE_MOUTH:
        return TONGUE;
    case SURFACE_BEAK:
        return coat->is_bold ? palette_shade(BEAK, -1) : BEAK;
    case SURFACE_BROW_HORN:
        return is_far ? SHADED_IVORY : IVORY;
    case SURFACE_NOSE_HORN:
    case SURFACE_SPIKE:
        return IVORY;
    case SURFACE_EYE:
        return coat->has_eyes ? CUBE(5, 5, 5) : colours[COAT_HIDE];
    case SURFACE_PUPIL:
        if (!coat->has_eyes)
            break;
        return in_blot(&(struct blot){10.9f, 9.4f, 0.42f}, 1, rest) ? CUBE(5, 5, 5) : GREY(0);
    case SURFACE_FACE:
    case SURFACE_EYELID:
    case SURFACE_BARK:
    case SURFACE_LEAF:
    case SURFACE_COUNT:
        break;
    }
    return colours[COAT_HIDE];
}

uint64_t coat_identity(const struct animal_coat *coat)
{
    const uint8_t rest[] = {(uint8_t)coat->pattern, coat->has_eyes, coat->is_bold,
                            coat->faces_left};
    return hash_bytes(hash_bytes(HASH_START, coat->colours, COAT_COUNT), rest, sizeof rest) | 1;
}

/* Keeps the hue as well as it can. */
static uint8_t brighten(uint8_t colour)
{
    while (palette_brightness(colour) < 150)
        colour = palette_shade(colour, 1);
    return colour;
}

struct variant coat_made_plain(const struct variant *variant)
{
    struct variant plain = *variant;
    plain.colours[COAT_HIDE] = plain.colours[COAT_BELLY] = brighten(variant->colours[COAT_HIDE]);
    plain.colours[COAT_FRILL] = brighten(variant->colours[COAT_FRILL]);
    plain.colours[COAT_MARKS] = CUBE(0, 0, 0);
    return plain;
}
