#include "ui/ranch/portrait.h"

#include "view/paint/noise.h"
#include "view/ranch/animals.h"
#include "view/ranch/bearing.h"
#include "view/ranch/puppet.h"

/* The scene, in world pixels, and the most that it is enlarged. */
enum { SCENE_WIDTH = 36, SCENE_HEIGHT = 21, MOST_SCALE = 3 };

enum { TICS_A_PICTURE = 2 };

struct portrait portrait_of(const struct field *field, const struct triceratops *animal,
                            int64_t since)
{
    return (struct portrait){animal_variant(field, animal), triceratops_feeling(field, animal),
                             triceratops_size(field, animal), since,
                             .traits = animal->lineage.kin[KIN_SELF].traits};
}

struct extent portrait_fit(int32_t columns, int32_t rows)
{
    rows = min32(rows, columns * SCENE_HEIGHT / SCENE_WIDTH / 2 + 1);
    rows = clamp32(rows, 0, MOST_SCALE * SCENE_HEIGHT / 2);
    return (struct extent){clamp32(2 * rows * SCENE_WIDTH / SCENE_HEIGHT, 0, max32(0, columns)),
                           rows};
}

void portrait_draw_backdrop(struct canvas *canvas, int32_t ground)
{
    static const uint8_t sky[] = {CUBE(2, 3, 5), CUBE(2, 4, 5), CUBE(3, 4, 5), CUBE(4, 5, 5)};
    enum { BANDS = sizeof sky };
    for (int32_t band = 0; band < BANDS; band++)
        canvas_fill(canvas, (struct box){0, band * ground / BANDS, canvas->width, ground},
                    sky[band]);
    for (int32_t x = 0; x < canvas->width; x++) {
        float rise = 0.12f + 0.25f * noise_wave(x, max32(1, ground), 3);
        int32_t hill = ground - (int32_t)(rise * (float)ground);
        canvas_fill(canvas, (struct box){x, hill, 1, canvas->height}, CUBE(3, 4, 3));
        int32_t tuft = noise_below(x, 0, 4) == 0 ? 1 : 0;
        canvas_fill(canvas, (struct box){x, ground - tuft, 1, ground}, CUBE(2, 3, 0));
    }
}

/* It stands, walks a few steps, and swings round to show its other side. */
static struct gait_motion motion_at(int32_t tic, float size)
{
    enum { WALK_AT = 90, TURN_AT = 138, HALF_PERIOD = 162 };
    int32_t moment = tic % HALF_PERIOD;
    float side = tic / HALF_PERIOD % 2 ? -1 : 1;
    float turned = limit((float)(moment - TURN_AT) / (HALF_PERIOD - TURN_AT), 0, 1);
    bool walking = moment >= WALK_AT && moment < TURN_AT;
    return (struct gait_motion){.stride = walking ? (float)(moment - WALK_AT) / 2 : 0,
                                .speed = walking ? 0.5f : 0,
                                .facing = 0.9f * side * (1 - 2 * ease(turned)),
                                .turning = -0.6f * side * wave(turned / 2),
                                .size = size};
}

static bool has_long_horns(const struct portrait *portrait)
{
    return traits_get(portrait->traits, TRAIT_HORNS, portrait->variant) == HORNS_LONG;
}

/* A young one is brought nearer, and a large one stands back, but not so far that it seems of the
 * usual size. */
static float distance_of(const struct portrait *portrait)
{
    float distance = 1.1f;
    if (traits_get(portrait->traits, TRAIT_SIZE, portrait->variant) == STATURE_LARGE)
        distance = 1.24f;
    if (has_long_horns(portrait))
        distance += 0.08f;
    return distance * (0.45f + 0.55f * portrait->size);
}

void portrait_paint(const struct portrait *portrait, const struct app *app, struct cells *cells,
                    struct box box)
{
    if (box_is_empty(box))
        return;
    int32_t tic = (int32_t)((app->now - portrait->since) / PICTURE_TIME % INT32_MAX);
    tic -= tic % TICS_A_PICTURE;
    struct gait_motion motion = motion_at(tic, portrait->size);
    enum temper temper = (enum temper)traits_get(portrait->traits, TRAIT_TEMPER, portrait->variant);
    struct posture posture = posture_of_feeling(portrait->feeling, tic + 10);
    if (feeling_shows_temper(portrait->feeling)) {
        posture_add_bearing(&posture, temper);
        if (motion.speed == 0 && motion.turning == 0 && temper != TEMPER_CALM)
            posture_add_habit(&posture, temper, tic);
    }
    struct canvas canvas = {0};
    canvas_resize(&canvas, box.width, 2 * box.height);
    float scale =
        fminf((float)canvas.height / SCENE_HEIGHT, (float)(canvas.width + 2) / SCENE_WIDTH);
    int32_t ground = canvas.height - 1 - (int32_t)(scale / 2);
    int32_t step_back = has_long_horns(portrait) ? (int32_t)(2 * scale * motion.facing) : 0;
    const struct skin *skin = variant_skin(app->art, portrait->variant);
    struct puppet puppet = {
        .pose = gait_pose(&motion, &posture),
        .variant = portrait->is_silhouette ? NULL : portrait->variant,
        .feet = {canvas.width / 2 - step_back, ground - 1},
        .scale = scale / distance_of(portrait) / skin_oversize(app->art, skin),
        .traits = portrait->traits,
        .plain = display_is_plain(cells->display),
    };
    if (puppet.plain)
        canvas_fill(&canvas, canvas_bounds(&canvas), CUBE(0, 0, 0));
    else
        portrait_draw_backdrop(&canvas, ground);
    puppet_draw(&canvas, skin, &puppet);
    cells_picture(cells, (struct point){box.left, box.top}, &canvas);
    canvas_free(&canvas);
}

void portrait_paint_empty(struct cells *cells, struct box box)
{
    if (box_is_empty(box) || display_is_plain(cells->display))
        return;
    struct canvas canvas = {0};
    canvas_resize(&canvas, box.width, 2 * box.height);
    portrait_draw_backdrop(&canvas, canvas.height - 1);
    cells_picture(cells, (struct point){box.left, box.top}, &canvas);
    canvas_free(&canvas);
}

int64_t portrait_keep_moving(struct screen *screen)
{
    screen->app->changed = true;
    return screen->app->now + TICS_A_PICTURE * PICTURE_TIME;
}
