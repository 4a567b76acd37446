/* Distant hills, mountains and woods: rows of summits, each lit on its left. */
#include <math.h>

#include "base/table.h"
#include "view/field/scenery/scenery_view.h"
#include "view/paint/noise.h"

static float bell_profile(float out)
{
    return (1 - out * out) * (1 - out * out);
}

static float cone_profile(float out)
{
    return 1 - out;
}

static float mesa_profile(float out)
{
    return fmaxf(fminf(1, 0.45F + (0.5F - out) * 9), fminf(0.5F, (1 - out) * (1.4F - out)));
}

static float dome_profile(float out)
{
    return sqrtf(1 - out * out);
}

static float spike_profile(float out)
{
    return (1 - out) * (1 - out) * (1 - out * 0.5F);
}

struct form {
    float (*profile)(float out); /* see height_share */
    float spread;                /* a summit's half width, in spacings */
    float lit_from;              /* the share of its left half that stays in shade */
    float rough;                 /* how ragged its lines are */
    float rolling;               /* how far the base rises and falls, in heights */
};

TABLE_BEGIN(forms);
static const struct form forms[] = {
    [ROW(RIDGE_HILLS)] = {bell_profile, 1.05F, 0.72F, 0, 0},
    [ROW(RIDGE_PEAKS)] = {cone_profile, 0.95F, 0.12F, 0.10F, 0},
    [ROW(RIDGE_MESAS)] = {mesa_profile, 0.50F, 0.50F, 0, 0},
    [ROW(RIDGE_WOODS)] = {dome_profile, 0.85F, 0.62F, 0, 1.6F},
    [ROW(RIDGE_PINES)] = {cone_profile, 0.80F, 0.10F, 0, 0.9F},
    [ROW(RIDGE_SPIKES)] = {spike_profile, 0.75F, 0.40F, 0.08F, 0.4F},
    [ROW(RIDGE_HANGING)] = {spike_profile, 0.75F, 0.40F, 0.08F, 0.4F},
};
TABLE_END(forms, RIDGE_SHAPE_COUNT);

/* The share of its height that a summit has, `out` of the way from its middle to its foot. */
static float height_share(const struct form *form, float out)
{
    return out >= 1 ? 0 : form->profile(out);
}

struct summit {
    int32_t x, seed;
    float half_width, height, base;
};

/* Paints a column from the ridge's foot to `height`, which is downwards for a hanging ridge. */
static void fill_to(const struct scenery_view *view, const struct ridge *ridge, int32_t x,
                    float from, float height, enum ridge_colour colour)
{
    int32_t low = (int32_t)lroundf(from);
    int32_t high = (int32_t)lroundf(height);
    int32_t top = ridge->shape == RIDGE_HANGING ? low : view->horizon - high;
    scenery_view_fill(view, (struct box){x, top, 1, high - low}, ridge->colours[colour]);
}

static void draw_column(const struct scenery_view *view, const struct ridge *ridge,
                        const struct summit *summit, int32_t x)
{
    const struct form *form = &forms[ridge->shape];
    float out = (float)(x - summit->x) / summit->half_width;
    int32_t grain = max32(2, (int32_t)(summit->half_width / 7));
    float ragged =
        1 + form->rough * (noise_wave(x, grain, summit->seed) * 2 - 1) * fminf(1, 5 * fabsf(out));
    float top = summit->base + summit->height * height_share(form, fabsf(out)) * ragged;
    float shade =
        out < 0 ? summit->base + summit->height * height_share(form, -out / form->lit_from) : top;
    shade = fminf(shade, top);
    float cap =
        summit->base + summit->height * (0.55F + 0.2F * noise_wave(x, grain, summit->seed + 1));
    fill_to(view, ridge, x, 0, shade, RIDGE_SHADED);
    fill_to(view, ridge, x, shade, top, RIDGE_LIT);
    if (ridge->colours[RIDGE_CAP_SHADED] == INK_CLEAR)
        return;
    fill_to(view, ridge, x, cap, shade, RIDGE_CAP_SHADED);
    fill_to(view, ridge, x, fmaxf(cap, shade), top, RIDGE_CAP_LIT);
}

static int32_t base_rows(const struct scenery_view *view, const struct ridge *ridge)
{
    return ridge->base * view->horizon / 100;
}

static struct summit find_summit(const struct scenery_view *view, int32_t index, float spacing,
                                 int32_t number)
{
    const struct ridge *ridge = &view->theme->ridges[index];
    const struct form *form = &forms[ridge->shape];
    float percent = spacing / (float)ridge->spacing;
    float size = 0.55F + 0.45F * noise_share(number, 10 + index);
    float height = (float)ridge->height * percent;
    return (struct summit){
        .x = (int32_t)floorf(((float)number + 0.6F * noise_share(number, 20 + index)) * spacing),
        .seed = 30 + index + 2 * number,
        .half_width = spacing * form->spread * (0.5F + 0.6F * size),
        .height = height * size,
        .base = (float)base_rows(view, ridge) +
                height * form->rolling * noise_wave(number, 7, 40 + index),
    };
}

void ridge_draw(const struct scenery_view *view, int32_t index)
{
    enum { LOWEST_SKY = 84, TALLEST_SKY = 180, REACH = 2 };
    const struct ridge *ridge = &view->theme->ridges[index];
    struct box seen = scenery_view_seen(view);
    int32_t sky = clamp32(view->horizon * view->zoom, LOWEST_SKY, TALLEST_SKY);
    float spacing = (float)(ridge->spacing * sky) / (float)(100 * view->zoom);
    if (spacing < 1)
        return;
    int32_t first = (int32_t)floorf((float)seen.left / spacing) - REACH;
    int32_t last = (int32_t)floorf((float)(seen.left + seen.width) / spacing) + REACH;
    if (ridge->shape != RIDGE_HANGING) {
        int32_t foot = view->horizon - base_rows(view, ridge);
        scenery_view_fill(view,
                          (struct box){seen.left, foot, seen.width, seen.top + seen.height - foot},
                          ridge->colours[RIDGE_SHADED]);
    }
    /* Odd summits stand in front of even ones. */
    for (int32_t parity = 0; parity < 2; parity++) {
        for (int32_t number = first + wrapped(first + parity, 2); number <= last; number += 2) {
            struct summit summit = find_summit(view, index, spacing, number);
            int32_t reach = (int32_t)summit.half_width;
            int32_t end = min32(summit.x + reach + 1, seen.left + seen.width);
            for (int32_t x = max32(summit.x - reach, seen.left); x < end; x++)
                draw_column(view, ridge, &summit, x);
        }
    }
}
