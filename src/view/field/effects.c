#include "view/field/effects.h"

#include <math.h>

#include "base/table.h"
#include "view/paint/noise.h"
#include "view/paint/theme.h"

enum { BLAST_TICS = 20 };

static void draw_disc(const struct painter *painter, struct point world, float radius,
                      uint8_t colour)
{
    struct point centre = camera_to_canvas(painter->camera, world);
    radius /= (float)painter->camera->zoom;
    for (int32_t y = -(int32_t)radius; y <= (int32_t)radius && radius > 0.3F; y++) {
        int32_t reach = (int32_t)sqrtf(radius * radius - (float)(y * y));
        canvas_fill(painter->canvas, box_around((struct point){centre.x, centre.y + y}, reach, 0),
                    colour);
    }
}

static float scatter(const struct effect *effect, int32_t particle, int32_t purpose)
{
    return noise_share(effect->frame + effect->at.x * 131, particle * 4 + purpose);
}

static struct point thrown(const struct effect *effect, float angle, float distance, float drop)
{
    return (struct point){effect->at.x + (int32_t)lroundf(cosf(angle) * distance),
                          effect->at.y + (int32_t)lroundf(drop - sinf(angle) * distance)};
}

/* Puffs of fire that billow out, cool to smoke, and rise as they shrink. */
static void draw_fireball(const struct painter *painter, const struct effect *effect, int32_t age)
{
    static const uint8_t cooling[] = {CUBE(5, 5, 5), CUBE(5, 5, 3), CUBE(5, 4, 0), CUBE(5, 2, 0),
                                      CUBE(4, 0, 0), GREY(19),      GREY(15),      GREY(11)};
    enum { PUFFS = 11, LAYERS = 3, COLDEST_FIRE = 2, FIRST_SMOKE = 5 };
    float size = (float)effect->size;
    float time = (float)age / BLAST_TICS;
    float spread = 1 - 0.6F * powf(1 - time, 8);
    for (int32_t layer = 0; layer < LAYERS; layer++) {
        for (int32_t puff = 0; puff < PUFFS; puff++) {
            float life = time / (0.5F + 0.5F * scatter(effect, puff, 0));
            float angle = ((float)puff + scatter(effect, puff, 1)) * 2 * (float)M_PI / PUFFS;
            float out = size * spread * (0.2F + 0.5F * scatter(effect, puff, 2));
            float radius = size * 0.42F * spread * (1 - life) * (1 - life * 0.5F);
            float inset = radius * 0.26F * (float)layer;
            bool burning = life < 0.4F;
            struct point at = thrown(effect, angle, burning ? out - inset : out,
                                     -size * 0.7F * time * time - inset * 0.5F);
            int32_t stage = burning ? min32(COLDEST_FIRE, (int32_t)(life * 9)) : FIRST_SMOKE;
            if (life < 1)
                draw_disc(painter, at, radius - inset, cooling[stage + LAYERS - 1 - layer]);
        }
    }
}

static void draw_debris(const struct painter *painter, const struct field *field,
                        const struct effect *effect, int32_t age)
{
    enum { PIECES = 22 };
    const struct theme *theme =
        art_theme(painter->art, field->level->theme, painter->options->display);
    const uint8_t colours[] = {theme->looks[MATERIAL_EARTH].shades[SHADE_LIGHTEST],
                               theme->lip[LIP_TOP], theme->looks[MATERIAL_EARTH].shades[SHADE_DARK],
                               CUBE(5, 5, 1)};
    float size = (float)effect->size;
    float time = (float)(age + 1) / BLAST_TICS;
    for (int32_t piece = 0; piece < PIECES; piece++) {
        float angle = (0.1F + 0.8F * scatter(effect, piece, 3)) * (float)M_PI;
        float speed = size * (2 + 2.5F * scatter(effect, piece, 2));
        struct point at = thrown(effect, angle, speed * time, size * 3.4F * time * time);
        int32_t side = painter->camera->zoom == 1 && piece % 3 == 0 ? 2 : 1;
        struct point pixel = camera_to_canvas(painter->camera, at);
        if (!scenery_solid(&field->scenery, at.x, at.y) && at.y < field->level->water)
            canvas_fill(painter->canvas, (struct box){pixel.x, pixel.y, side, side},
                        colours[piece % 4]);
    }
}

static void draw_blast(const struct painter *painter, const struct field *field,
                       const struct effect *effect, int32_t age)
{
    if (age < BLAST_TICS) {
        draw_debris(painter, field, effect, age);
        draw_fireball(painter, effect, age);
    }
}

/* Each part is optional. */
struct effect_art {
    void (*draw_particles)(const struct painter *painter, const struct field *field,
                           const struct effect *effect, int32_t age);
    const char *sprite; /* played once */
    bool on_water;      /* the sprite stands on the water, however deep its cause was */
};

TABLE_BEGIN(effect_arts);
static const struct effect_art effect_arts[] = {
    [ROW(EFFECT_NONE)] = {0},
    [ROW(EFFECT_BLAST)] = {.draw_particles = draw_blast},
    [ROW(EFFECT_SHOT)] = {.sprite = "shot"},
    [ROW(EFFECT_POP)] = {.sprite = "pop"},
    [ROW(EFFECT_TEAR)] = {.sprite = "tear"},
    [ROW(EFFECT_SPLASH)] = {.sprite = "splash", .on_water = true},
    [ROW(EFFECT_THUD)] = {.sprite = "dust"},
    [ROW(EFFECT_HIT)] = {.sprite = "hit"},
};
TABLE_END(effect_arts, EFFECT_KIND_COUNT);

static void play_once(const struct painter *painter, const char *name, struct point at, int32_t age)
{
    struct sprite_style style = {.image = age / 2};
    if (style.image < sprite_drawing(art_sprite(painter->art, name), painter->camera->zoom)->images)
        paint_standing(painter, name, at, style);
}

static void draw_effect(const struct painter *painter, const struct field *field,
                        const struct effect *effect)
{
    const struct effect_art *art = &effect_arts[effect->kind];
    int32_t age = max32(0, field->state->sim.frame - effect->frame) / FRAMES_PER_TIC;
    struct point at = {effect->at.x, art->on_water ? field->level->water - 1 : effect->at.y};
    if (art->draw_particles)
        art->draw_particles(painter, field, effect, age);
    if (art->sprite)
        play_once(painter, art->sprite, at, age);
}

void effects_draw(const struct painter *painter, const struct field *field)
{
    for (int32_t i = 0; i < EFFECTS_KEPT; i++) {
        const struct effect *effect =
            &field->state->effects[(field->state->next_effect + i) % EFFECTS_KEPT];
        if (effect->kind != EFFECT_NONE)
            draw_effect(painter, field, effect);
    }
}
