/* Whole-number points and boxes. x grows right and y grows down. */
#ifndef WEASELS_BASE_GEOMETRY_H
#define WEASELS_BASE_GEOMETRY_H

#include <stdbool.h>
#include <stdint.h>

struct point {
    int32_t x, y;
};

struct box {
    int32_t left, top, width, height;
};

static inline int32_t min32(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t max32(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t abs32(int32_t value)
{
    return value < 0 ? -value : value;
}

static inline int32_t sign32(int32_t value)
{
    if (value == 0)
        return 0;
    return value < 0 ? -1 : 1;
}

static inline int32_t clamp32(int32_t value, int32_t low, int32_t high)
{
    return max32(low, min32(value, high));
}

/* Rounds down, unlike C's division. The divisor is positive. */
static inline int32_t floor_div(int32_t value, int32_t divisor)
{
    int32_t quotient = value / divisor;
    return value % divisor < 0 ? quotient - 1 : quotient;
}

/* Rounds up. The value is not negative, and the divisor is positive. */
static inline int32_t ceiling_div(int32_t value, int32_t divisor)
{
    return (value + divisor - 1) / divisor;
}

/* Where a count that goes round and round stands: from 0 to `length` - 1, whatever its sign. */
static inline int32_t wrapped(int32_t count, int32_t length)
{
    return count - floor_div(count, length) * length;
}

static inline bool points_same(struct point a, struct point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline int32_t taxi_distance(struct point a, struct point b)
{
    return abs32(a.x - b.x) + abs32(a.y - b.y);
}

static inline int64_t squared_distance(struct point a, struct point b)
{
    return (int64_t)(a.x - b.x) * (a.x - b.x) + (int64_t)(a.y - b.y) * (a.y - b.y);
}

static inline bool is_within(struct point a, struct point b, int32_t radius)
{
    return squared_distance(a, b) <= (int64_t)radius * radius;
}

static inline bool box_contains(struct box box, struct point point)
{
    return point.x >= box.left && point.x < box.left + box.width && point.y >= box.top &&
           point.y < box.top + box.height;
}

/* The part that two boxes share; its width or height is 0 if there is none. */
static inline struct box box_overlap(struct box a, struct box b)
{
    int32_t left = max32(a.left, b.left);
    int32_t top = max32(a.top, b.top);
    int32_t right = min32(a.left + a.width, b.left + b.width);
    int32_t bottom = min32(a.top + a.height, b.top + b.height);
    return (struct box){left, top, max32(0, right - left), max32(0, bottom - top)};
}

static inline struct box box_around_both(struct box a, struct box b)
{
    int32_t left = min32(a.left, b.left);
    int32_t top = min32(a.top, b.top);
    return (struct box){left, top, max32(a.left + a.width, b.left + b.width) - left,
                        max32(a.top + a.height, b.top + b.height) - top};
}

/* What is left under its first so many rows. */
static inline struct box box_below(struct box box, int32_t rows)
{
    return (struct box){box.left, box.top + rows, box.width, max32(0, box.height - rows)};
}

static inline bool box_is_empty(struct box box)
{
    return box.width <= 0 || box.height <= 0;
}

static inline bool boxes_touch(struct box a, struct box b)
{
    return !box_is_empty(box_overlap(a, b));
}

static inline struct box box_grown(struct box box, int32_t dx, int32_t dy)
{
    return (struct box){box.left - dx, box.top - dy, box.width + 2 * dx, box.height + 2 * dy};
}

static inline struct point box_middle(struct box box)
{
    return (struct point){box.left + box.width / 2, box.top + box.height / 2};
}

/* Every point within `reach_x` and `reach_y` of the centre. */
static inline struct box box_around(struct point centre, int32_t reach_x, int32_t reach_y)
{
    return (struct box){centre.x - reach_x, centre.y - reach_y, 2 * reach_x + 1, 2 * reach_y + 1};
}

#endif
