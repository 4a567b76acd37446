#include "view/mesh/raster.h"

#include <stdlib.h>

#include "base/must.h"
#include "screen/palette.h"
#include "view/mesh/depth_buffer.h"

enum { USUAL_VOTE = 4 };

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
    struct box box;          /* the canvas pixels that it may touch */
    struct depth_buffer depths;
    struct pixel *pixels;
};

/* Skins the vertices, and returns the box of their pixels, with room for the outline. */
static struct box pose_vertices(const struct rendering *rendering, const struct skin *skin,
                                const struct stance *stance, struct point origin)
{
    struct vector low = {INFINITY, INFINITY, 0};
    struct vector high = {-INFINITY, -INFINITY, 0};
    for (int32_t i = 0; i < rendering->mesh->vertex_count; i++) {
        struct vector at = rendering->vertices[i] = skin_vertex(skin, stance, i);
        low = (struct vector){limit(at.x, -INFINITY, low.x), limit(at.y, -INFINITY, low.y), 0};
        high = (struct vector){limit(at.x, high.x, INFINITY), limit(at.y, high.y, INFINITY), 0};
    }
    struct point left_bottom = raster_project(origin, low);
    struct point right_top = raster_project(origin, high);
    return (struct box){left_bottom.x - 1, right_top.y - 1, right_top.x - left_bottom.x + 3,
                        left_bottom.y - right_top.y + 3};
}

static void corners_of(const struct rendering *rendering, int32_t triangle,
                       struct vector corners[3])
{
    for (int32_t i = 0; i < 3; i++)
        corners[i] = rendering->vertices[rendering->mesh->triangles[triangle].corners[i]];
}

static void fill_samples(struct rendering *rendering, struct point origin)
{
    for (int32_t i = 0; i < rendering->mesh->vertex_count; i++) {
        struct vector at = rendering->vertices[i];
        at = (struct vector){(float)(origin.x - rendering->box.left) + at.x,
                             (float)(origin.y - rendering->box.top) - at.y, at.z};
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
    return (struct pixel){
        .covered = true,
        .thin = rendering->style->extra_votes[first->surface] > 0,
        .colour = rendering->style->colour(rendering->style->context, first->surface, rest),
        .shade = shade_in_light(light),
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

static void paint_pixel(const struct rendering *rendering, struct canvas *canvas, int32_t x,
                        int32_t y)
{
    const struct raster_style *style = rendering->style;
    const struct pixel *pixel = &rendering->pixels[y * rendering->box.width + x];
    const struct pixel *neighbour = nearest_neighbour(rendering, x, y);
    bool outlined = !pixel->covered && neighbour && style->outline;
    bool creased = pixel->covered && !pixel->thin && neighbour && !neighbour->thin &&
                   style->crease > 0 && neighbour->nearness - pixel->nearness > style->crease;
    if (!pixel->covered && !outlined)
        return;

    uint8_t colour;
    if (style->unlit)
        colour = outlined || creased ? CUBE(0, 0, 0) : pixel->colour;
    else if (outlined)
        colour = style->soft_on_thin && neighbour->thin ? GREY(10) : GREY(3);
    else if (creased)
        colour = palette_mix(pixel->colour, GREY(0), 45);
    else
        colour = palette_shade(pixel->colour, pixel->shade);
    canvas_put(canvas, rendering->box.left + x, rendering->box.top + y, colour);
}

void raster_draw(struct canvas *canvas, struct point origin, const struct skin *skin,
                 const struct stance *stance, const struct raster_style *style)
{
    if (skin->mesh.vertex_count == 0)
        return;
    struct rendering rendering = {.mesh = &skin->mesh, .style = style};
    rendering.vertices =
        must_allocate((size_t)rendering.mesh->vertex_count, sizeof *rendering.vertices);
    /* Edges at the canvas's own edge depend on the pixels just outside it. */
    struct box visible = {-1, -1, canvas->width + 2, canvas->height + 2};
    rendering.box = box_overlap(pose_vertices(&rendering, skin, stance, origin), visible);
    rendering.depths = depth_buffer_make(rendering.box.width, rendering.box.height);
    rendering.pixels = must_allocate((size_t)rendering.box.width * (size_t)rendering.box.height,
                                     sizeof *rendering.pixels);

    fill_samples(&rendering, origin);
    for (int32_t y = 0; y < rendering.box.height; y++)
        for (int32_t x = 0; x < rendering.box.width; x++)
            rendering.pixels[y * rendering.box.width + x] = resolve_pixel(&rendering, x, y);
    for (int32_t y = 0; y < rendering.box.height; y++)
        for (int32_t x = 0; x < rendering.box.width; x++)
            paint_pixel(&rendering, canvas, x, y);

    free(rendering.pixels);
    free(rendering.depths.at);
    free(rendering.vertices);
}
