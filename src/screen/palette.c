#include "screen/palette.h"

#include "screen/canvas.h"

static const uint8_t cube_levels[] = {0, 95, 135, 175, 215, 255};

struct rgb palette_rgb(uint8_t colour)
{
    static const struct rgb basic[] = {
        {0, 0, 0},       {205, 0, 0},   {0, 205, 0},   {205, 205, 0},
        {0, 0, 238},     {205, 0, 205}, {0, 205, 205}, {229, 229, 229},
        {127, 127, 127}, {255, 0, 0},   {0, 255, 0},   {255, 255, 0},
        {92, 92, 255},   {255, 0, 255}, {0, 255, 255}, {255, 255, 255},
    };
    if (colour < CUBE(0, 0, 0))
        return basic[colour];
    if (colour >= GREY(0)) {
        uint8_t level = (uint8_t)(8 + 10 * (colour - GREY(0)));
        return (struct rgb){level, level, level};
    }
    int32_t cube = colour - CUBE(0, 0, 0);
    return (struct rgb){cube_levels[cube / 36], cube_levels[cube / 6 % 6], cube_levels[cube % 6]};
}

static int32_t nearest_cube_level(int32_t value)
{
    return value < 48 ? 0 : max32(1, (value - 35) / 40);
}

static int32_t colour_distance(struct rgb a, struct rgb b)
{
    int32_t red = a.red - b.red;
    int32_t green = a.green - b.green;
    int32_t blue = a.blue - b.blue;
    return red * red + green * green + blue * blue;
}

uint8_t palette_nearest(struct rgb rgb)
{
    uint8_t cube = (uint8_t)CUBE(nearest_cube_level(rgb.red), nearest_cube_level(rgb.green),
                                 nearest_cube_level(rgb.blue));
    uint8_t grey = (uint8_t)GREY(clamp32((rgb.red + rgb.green + rgb.blue - 9) / 30, 0, 23));
    return colour_distance(rgb, palette_rgb(grey)) < colour_distance(rgb, palette_rgb(cube)) ? grey
                                                                                             : cube;
}

int32_t palette_brightness(uint8_t colour)
{
    struct rgb rgb = palette_rgb(colour);
    return (77 * rgb.red + 150 * rgb.green + 29 * rgb.blue) / 256;
}

int32_t palette_difference(uint8_t a, uint8_t b)
{
    return colour_distance(palette_rgb(a), palette_rgb(b));
}

static uint8_t mix_part(int32_t from, int32_t to, int32_t percent)
{
    return (uint8_t)(from + (to - from) * percent / 100);
}

uint8_t palette_mix(uint8_t from, uint8_t to, int32_t percent)
{
    struct rgb a = palette_rgb(from);
    struct rgb b = palette_rgb(to);
    return palette_nearest((struct rgb){mix_part(a.red, b.red, percent),
                                        mix_part(a.green, b.green, percent),
                                        mix_part(a.blue, b.blue, percent)});
}

/* The cube's last step, from 95 down to 0, is too long for a gentle shade. */
static int32_t shade_level(int32_t level, int32_t steps)
{
    int32_t darkest = steps == -1 && level > 0 ? 1 : 0;
    return clamp32(level + steps, darkest, 5);
}

uint8_t palette_shade(uint8_t colour, int32_t steps)
{
    if (colour < CUBE(0, 0, 0))
        colour = palette_nearest(palette_rgb(colour));
    if (colour >= GREY(0))
        return (uint8_t)clamp32(colour + 3 * steps, GREY(0), GREY(23));
    int32_t cube = colour - CUBE(0, 0, 0);
    return (uint8_t)CUBE(shade_level(cube / 36, steps), shade_level(cube / 6 % 6, steps),
                         shade_level(cube % 6, steps));
}
