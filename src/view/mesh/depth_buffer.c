#include "view/mesh/depth_buffer.h"

#include "base/must.h"

struct depth_buffer depth_buffer_make(int32_t pixels_wide, int32_t pixels_high)
{
    struct depth_buffer buffer = {.width = pixels_wide * SAMPLES_ACROSS,
                                  .height = pixels_high * SAMPLES_ACROSS};
    size_t count = (size_t)buffer.width * (size_t)buffer.height;
    buffer.at = must_allocate(count, sizeof *buffer.at);
    buffer.fills_left = MOST_LAYERS * (int64_t)count;
    for (size_t i = 0; i < count; i++)
        buffer.at[i] = (struct depth_sample){-INFINITY, NO_TRIANGLE};
    return buffer;
}

/* The first sample whose middle is at or past `edge`. */
static int32_t first_sample(float edge, int32_t count)
{
    return count - (int32_t)((float)count - limit(edge - 0.5f, 0, (float)count));
}

static float edge_x(struct vector upper, struct vector lower, float y)
{
    return lower.y > upper.y ? mix(upper.x, lower.x, (y - upper.y) / (lower.y - upper.y)) : upper.x;
}

static void put_upper_first(struct vector *a, struct vector *b)
{
    struct vector was_a = *a;
    if (a->y > b->y) {
        *a = *b;
        *b = was_a;
    }
}

void depth_buffer_fill(struct depth_buffer *buffer, const struct vector corners[3],
                       int32_t triangle)
{
    struct vector top = corners[0];
    struct vector middle = corners[1];
    struct vector bottom = corners[2];
    struct vector normal = vector_cross(vector_subtract(middle, top), vector_subtract(bottom, top));
    if (normal.z > -1e-3f || buffer->fills_left <= 0)
        return;
    float slope_x = -normal.x / normal.z;
    float slope_y = -normal.y / normal.z;
    put_upper_first(&top, &middle);
    put_upper_first(&middle, &bottom);
    put_upper_first(&top, &middle);

    int32_t last_row = first_sample(bottom.y, buffer->height);
    for (int32_t row = first_sample(top.y, buffer->height); row < last_row; row++) {
        float y = (float)row + 0.5f;
        int32_t one = first_sample(edge_x(top, bottom, y), buffer->width);
        int32_t other = first_sample(
            y < middle.y ? edge_x(top, middle, y) : edge_x(middle, bottom, y), buffer->width);
        buffer->fills_left -= abs32(one - other);
        float at_left_edge = top.z + slope_y * (y - top.y) + slope_x * (0.5f - top.x);
        for (int32_t column = min32(one, other); column < max32(one, other); column++) {
            struct depth_sample *sample = &buffer->at[row * buffer->width + column];
            float nearness = at_left_edge + slope_x * (float)column;
            if (nearness > sample->nearness)
                *sample = (struct depth_sample){nearness, triangle};
        }
    }
}
