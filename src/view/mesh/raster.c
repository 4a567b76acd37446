#include "view/mesh/raster.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/must.h"
#include "screen/palette.h"
#include "view/mesh/depth_buffer.h"
#include "view/mesh/stamps.h"

enum { USUAL_VOTE = 4 };

/* Round the mesh, in pixels: its outline, and then its shadow. */
enum { SHADOW_WIDTH = 2, MARGIN = 1 + SHADOW_WIDTH };

/* A pixel once its samples have voted. */
struct pixel {
    bool covered;
    bool thin; /* of a surface with extra votes, which an edge would blot out */
    uint8_t colour;
    int32_t shade;
    float nearness;
};

struct rendering {
    const struct mesh *mesh;
    const struct raster_style *style;
    struct vector *vertices; /* posed; in samples from the box's corner, once it is known */
    struct box box;          /* the pixels that it may touch, from its origin */
    struct depth_buffer depths;
    struct pixel *pixels;
};

/* Skins the vertices, and returns the box of their pixels, with the margin. */
static struct box pose_vertices(const struct rendering *rendering, const struct skin *skin,
                                const struct stance *stance)
{
    struct vector low = {INFINITY, INFINITY, 0};
    struct vector high = {-INFINITY, -INFINITY, 0};
    for (int32_t i = 0; i < rendering->mesh->vertex_count; i++) {
        struct vector at = rendering->vertices[i] = skin_vertex(skin, stance, i);
        low = (struct vector){limit(at.x, -INFINITY, low.x), limit(at.y, -INFINITY, low.y), 0};
        high = (struct vector){limit(at.x, high.x, INFINITY), limit(at.y, high.y, INFINITY), 0};
    }
    struct point left_bottom = raster_project((struct point){0, 0}, low);
    struct point right_top = raster_project((struct point){0, 0}, high);
    return (struct box){left_bottom.x - MARGIN, right_top.y - 1,
                        right_top.x - left_bottom.x + 1 + 2 * MARGIN,
                        left_bottom.y - right_top.y + 3};
}

static void corners_of(const struct rendering *rendering, int32_t triangle,
                       struct vector corners[3])
{
    for (int32_t i = 0; i < 3; i++)
        corners[i] = rendering->vertices[rendering->mesh->triangles[triangle].corners[i]];
}

static void fill_samples(struct rendering *rendering)
{
    for (int32_t i = 0; i < rendering->mesh->vertex_count; i++) {
        struct vector at = rendering->vertices[i];
        at = (struct vector){at.x - (float)rendering->box.left, -at.y - (float)rendering->box.top,
                             at.z};
        rendering->vertices[i] = vector_scale(at, SAMPLES_ACROSS);
    }
    for (int32_t i = 0; i < rendering->mesh->triangle_count; i++) {
        struct vector corners[3];
        corners_of(rendering, i, corners);
        depth_buffer_fill(&rendering->depths, corners, i);
    }
}

static const struct mesh_vertex *vertex_of(const struct rendering *rendering, int32_t triangle,
                                           int32_t corner)
{
    return &rendering->mesh->vertices[rendering->mesh->triangles[triangle].corners[corner]];
}

/* Steps for palette_shade. */
static int32_t shade_in_light(float light)
{
    if (light > 0.9f)
        return 1;
    return light < 0.17f ? -1 : 0;
}

/* Lights a sample's triangle, and finds its colour where that spot lies in the unposed mesh. */
static struct pixel shade_sample(const struct rendering *rendering, struct point at)
{
    static const struct vector toward_sun = {-0.1f, -0.8f, 0.59f};
    const struct depth_sample *sample =
        &rendering->depths.at[at.y * rendering->depths.width + at.x];
    struct vector corners[3];
    corners_of(rendering, sample->triangle, corners);
    struct vector second = vector_subtract(corners[1], corners[0]);
    struct vector third = vector_subtract(corners[2], corners[0]);
    struct vector spot =
        vector_subtract((struct vector){(float)at.x + 0.5f, (float)at.y + 0.5f, 0}, corners[0]);
    struct vector normal = vector_cross(third, second);
    float light = vector_dot(vector_unit(normal), toward_sun);

    const struct mesh_vertex *first = vertex_of(rendering, sample->triangle, 0);
    struct vector rest = first->at;
    rest = vector_along(rest,
                        vector_subtract(vertex_of(rendering, sample->triangle, 1)->at, first->at),
                        vector_cross(third, spot).z / normal.z);
    rest = vector_along(rest,
                        vector_subtract(vertex_of(rendering, sample->triangle, 2)->at, first->at),
                        vector_cross(spot, second).z / normal.z);
    uint8_t colour = rendering->style->colour(rendering->style->context, first->surface, rest);
    int32_t shade = rendering->style->flat ? 0 : shade_in_light(light);
    return (struct pixel){
        .covered = true,
        .thin = rendering->style->extra_votes[first->surface] > 0,
        .colour = colour,
        .shade = colour == rendering->style->matt ? min32(shade, 0) : shade,
        .nearness = sample->nearness / SAMPLES_ACROSS,
    };
}

/* The surface with the most votes takes the pixel whole: blending would only blur it. */
static struct pixel resolve_pixel(const struct rendering *rendering, int32_t x, int32_t y)
{
    /* The middle comes last, so that it speaks for its surface. */
    static const struct point order[SAMPLES_ACROSS * SAMPLES_ACROSS] = {
        {0, 0}, {2, 2}, {2, 0}, {0, 2}, {0, 1}, {2, 1}, {1, 2}, {1, 0}, {1, 1}};
    int32_t votes[SURFACE_COUNT] = {0};
    int32_t most_votes = 0;
    int32_t cover = 0;
    struct point winner = {0, 0};
    for (int32_t i = 0; i < SAMPLES_ACROSS * SAMPLES_ACROSS; i++) {
        struct point at = {x * SAMPLES_ACROSS + order[i].x, y * SAMPLES_ACROSS + order[i].y};
        int32_t triangle = rendering->depths.at[at.y * rendering->depths.width + at.x].triangle;
        if (triangle == NO_TRIANGLE) {
            cover -= USUAL_VOTE;
            continue;
        }
        enum mesh_surface surface = vertex_of(rendering, triangle, 0)->surface;
        int32_t vote = USUAL_VOTE + rendering->style->extra_votes[surface];
        cover += vote;
        votes[surface] += vote;
        if (votes[surface] >= most_votes) {
            most_votes = votes[surface];
            winner = at;
        }
    }
    return cover > 0 ? shade_sample(rendering, winner) : (struct pixel){0};
}

/* The nearest covered pixel among the four beside this one, or NULL. */
static const struct pixel *nearest_neighbour(const struct rendering *rendering, int32_t x,
                                             int32_t y)
{
    const struct point beside[] = {{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}};
    const struct pixel *nearest = NULL;
    for (int32_t i = 0; i < 4; i++) {
        if (!box_contains((struct box){0, 0, rendering->box.width, rendering->box.height},
                          beside[i]))
            continue;
        const struct pixel *pixel =
            &rendering->pixels[beside[i].y * rendering->box.width + beside[i].x];
        if (pixel->covered && (!nearest || pixel->nearness > nearest->nearness))
            nearest = pixel;
    }
    return nearest;
}

static uint8_t ink_of(const struct rendering *rendering, int32_t x, int32_t y)
{
    const struct raster_style *style = rendering->style;
    const struct pixel *pixel = &rendering->pixels[y * rendering->box.width + x];
    const struct pixel *neighbour = nearest_neighbour(rendering, x, y);
    if (!pixel->covered) {
        if (!neighbour || !style->outline)
            return STAMP_CLEAR;
        return style->unlit ? CUBE(0, 0, 0) : GREY(3);
    }
    bool creased = !pixel->thin && neighbour && !neighbour->thin && style->crease > 0 &&
                   neighbour->nearness - pixel->nearness > style->crease;
    if (style->unlit)
        return creased ? CUBE(0, 0, 0) : palette_shade(pixel->colour, 0);
    return creased ? palette_mix(pixel->colour, GREY(0), 45)
                   : palette_shade(pixel->colour, pixel->shade);
}

/* To each side, since it is from the side that one thing passes another. */
static void add_shadow(struct canvas *picture, int32_t width)
{
    for (int32_t y = 0; y < picture->height; y++) {
        uint8_t *row = &picture->pixels[y * picture->width];
        for (int32_t x = 0; x < picture->width; x++) {
            int32_t last = min32(x + width, picture->width - 1);
            for (int32_t near = max32(0, x - width); near <= last; near++)
                if (row[x] == STAMP_CLEAR && row[near] > STAMP_SHADOW)
                    row[x] = STAMP_SHADOW;
        }
    }
}

/* The vertices are posed, and the box is chosen. */
static struct stamp render(struct rendering *rendering)
{
    struct box box = rendering->box;
    struct stamp stamp = {.corner = {box.left, box.top}};
    canvas_resize(&stamp.picture, box.width, box.height);
    rendering->depths = depth_buffer_make(box.width, box.height);
    rendering->pixels =
        must_allocate((size_t)box.width * (size_t)box.height, sizeof *rendering->pixels);

    fill_samples(rendering);
    for (int32_t y = 0; y < box.height; y++)
        for (int32_t x = 0; x < box.width; x++)
            rendering->pixels[y * box.width + x] = resolve_pixel(rendering, x, y);
    for (int32_t y = 0; y < box.height; y++)
        for (int32_t x = 0; x < box.width; x++)
            stamp.picture.pixels[y * box.width + x] = ink_of(rendering, x, y);
    if (rendering->style->shadowing)
        add_shadow(&stamp.picture, rendering->style->flat ? 1 : SHADOW_WIDTH);

    free(rendering->pixels);
    free(rendering->depths.at);
    return stamp;
}

/* Of all that the picture depends on. */
static uint64_t stamp_key(const struct skin *skin, const struct stance *stance,
                          const struct raster_style *style)
{
    const uint8_t switches[] = {style->matt, style->outline, style->flat, style->shadowing,
                                style->unlit};
    uint64_t key = hash_bytes(skin->identity, (const uint8_t *)&style->look, sizeof style->look);
    key = hash_bytes(key, switches, sizeof switches);
    key = hash_bytes(key, style->extra_votes, sizeof style->extra_votes);
    key = hash_bytes(key, (const uint8_t *)&style->crease, sizeof style->crease);
    key = hash_bytes(key, (const uint8_t *)stance->horns, sizeof stance->horns);
    return hash_bytes(key, (const uint8_t *)stance->bones,
                      (size_t)skin->skeleton->count * sizeof *stance->bones);
}

void raster_draw(struct canvas *canvas, struct point origin, const struct skin *skin,
                 const struct stance *stance, const struct raster_style *style)
{
    if (skin->mesh.vertex_count == 0)
        return;
    bool keeps = skin->stamps && style->look;
    uint64_t key = keeps ? stamp_key(skin, stance, style) : 0;
    const struct stamp *kept = keeps ? stamp_store_find(skin->stamps, key) : NULL;
    if (kept) {
        stamp_draw(canvas, origin, kept, style->shadowing);
        return;
    }

    struct rendering rendering = {.mesh = &skin->mesh, .style = style};
    rendering.vertices = must_allocate((size_t)skin->mesh.vertex_count, sizeof *rendering.vertices);
    rendering.box = pose_vertices(&rendering, skin, stance);
    /* Edges at the canvas's own edge depend on the pixels just outside it. */
    struct box visible = {-origin.x - MARGIN, -origin.y - 1, canvas->width + 2 * MARGIN,
                          canvas->height + 2};
    keeps = keeps && boxes_touch(rendering.box, visible) &&
            (int64_t)rendering.box.width * rendering.box.height <= LARGEST_STAMP;
    if (!keeps)
        rendering.box = box_overlap(rendering.box, visible);
    struct stamp stamp = render(&rendering);
    free(rendering.vertices);

    stamp_draw(canvas, origin, &stamp, style->shadowing);
    if (keeps)
        stamp_store_add(skin->stamps, key, stamp);
    else
        canvas_free(&stamp.picture);
}
