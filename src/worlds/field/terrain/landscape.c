/* Replays depend on every pixel that these shapes give, so they must never change. */
#include "worlds/field/terrain/landscape.h"

#include <stdlib.h>
#include <string.h>

#include "base/table.h"
#include "sim/fixed.h"
#include "sim/random.h"

enum { ROUGHNESS = 2, ROUGH_PERIOD = 10, RAGGED_PERIOD = 4, PIXELS_PER_FILL = 32, UNIT = 1024 };

/* Rows from `top` up to, but not including, `bottom`. */
struct span {
    int32_t top, bottom;
};

struct brush {
    const struct scenery_shape *shape;
    struct span rows; /* that it may paint */
    struct strip_sink sink;
};

bool landscape_begin(struct landscape *landscape, int32_t width, int32_t height)
{
    *landscape = (struct landscape){width, height, .steel = bitmap_layout(width, height)};
    landscape->materials = calloc((size_t)width, (size_t)height);
    landscape->steel.bytes = calloc(bitmap_size(&landscape->steel), 1);
    return landscape->materials && landscape->steel.bytes;
}

void landscape_free(struct landscape *landscape)
{
    free(landscape->materials);
    free(landscape->backdrop);
    free(landscape->colours);
    free(landscape->steel.bytes);
}

void landscape_finish(struct landscape *landscape)
{
    int32_t width = landscape->width;
    const uint8_t *end = landscape->materials + width * landscape->height;
    for (const uint8_t *at = landscape->materials;
         (at = memchr(at, MATERIAL_STEEL, (size_t)(end - at))); at++) {
        int32_t index = (int32_t)(at - landscape->materials);
        bitmap_set(&landscape->steel, index % width, index / width, true);
    }
}

/* `along` of `length` of the way from one value to another, to the nearest pixel. */
static int32_t blend(int32_t from, int32_t to, int32_t along, int32_t length)
{
    int32_t rise = (int32_t)((2 * (int64_t)abs32(to - from) * along + length) / (2 * length));
    return from + (to < from ? -rise : rise);
}

/* The same, but level at both ends. */
static int32_t ease(int32_t from, int32_t to, int32_t along, int32_t length)
{
    int64_t t = (int64_t)along * UNIT / length;
    return blend(from, to, (int32_t)(t * t * (3 * UNIT - 2 * t) / UNIT), UNIT * UNIT);
}

/* A line that wanders from 0 to `most`, and turns every `period` pixels. */
static int32_t wander(int32_t x, int32_t period, int32_t most, uint32_t salt)
{
    uint32_t knot = (uint32_t)floor_div(x, period) + salt * 4099;
    int32_t here = (int32_t)(random_scramble(knot) % (uint32_t)(most + 1));
    int32_t next = (int32_t)(random_scramble(knot + 1) % (uint32_t)(most + 1));
    return blend(here, next, wrapped(x, period), period);
}

/* The height, out of `full`, of a round shape at a column of its box. */
static int32_t roundness(int32_t column, int32_t width, int32_t full)
{
    int64_t off_centre = 2 * column + 1 - width;
    uint64_t square = (uint64_t)((int64_t)width * width - off_centre * off_centre);
    return blend(0, full, (int32_t)whole_root(square * 256), width * 16);
}

/* A column of a shape's box, counted from the side that the shape faces away from. */
static int32_t column_at(const struct scenery_shape *shape, int32_t x)
{
    struct box box = shape->box;
    return shape->mirrored ? box.left + box.width - 1 - x : x - box.left;
}

/* How far in from the nearer side that column is, where the middle is the box's width. */
static int32_t inward_at(const struct scenery_shape *shape, int32_t x)
{
    int32_t column = column_at(shape, x);
    return 2 * min32(column, shape->box.width - 1 - column) + 1;
}

static struct span rect_span(const struct brush *brush, int32_t x)
{
    (void)x;
    struct box box = brush->shape->box;
    return (struct span){box.top, box.top + box.height};
}

static struct span hill_span(const struct brush *brush, int32_t x)
{
    struct span span = rect_span(brush, x);
    span.top = ease(span.bottom, span.top, inward_at(brush->shape, x), brush->shape->box.width);
    return span;
}

static struct span slope_span(const struct brush *brush, int32_t x)
{
    struct span span = rect_span(brush, x);
    span.top =
        blend(span.bottom, span.top, column_at(brush->shape, x) + 1, brush->shape->box.width);
    return span;
}

static struct span ellipse_span(const struct brush *brush, int32_t x)
{
    struct box box = brush->shape->box;
    int32_t missing =
        (box.height - roundness(column_at(brush->shape, x), box.width, box.height) + 1) / 2;
    return (struct span){box.top + missing, box.top + box.height - missing};
}

static struct span arch_span(const struct brush *brush, int32_t x)
{
    struct box box = brush->shape->box;
    int32_t dome = min32(box.height, box.width / 2);
    int32_t missing = dome - roundness(column_at(brush->shape, x), box.width, dome);
    return (struct span){box.top + missing, box.top + box.height};
}

static struct span island_span(const struct brush *brush, int32_t x)
{
    struct box box = brush->shape->box;
    int32_t cone = blend(0, box.height, inward_at(brush->shape, x), box.width);
    int32_t depth = (cone + roundness(column_at(brush->shape, x), box.width, box.height)) / 2;
    depth -= wander(x, RAGGED_PERIOD, box.height / 6, (uint32_t)box.top);
    return (struct span){box.top, box.top + clamp32(depth, min32(3, box.height), box.height)};
}

static int32_t line_height(const struct scenery_shape *shape, int32_t x)
{
    const struct point *from = shape->corners;
    while (from[1].x <= x)
        from++;
    return ease(from[0].y, from[1].y, x - from[0].x, from[1].x - from[0].x);
}

static struct span ground_span(const struct brush *brush, int32_t x)
{
    return (struct span){line_height(brush->shape, x), brush->rows.bottom + ROUGHNESS};
}

static struct span roof_span(const struct brush *brush, int32_t x)
{
    return (struct span){brush->rows.top - ROUGHNESS, line_height(brush->shape, x)};
}

TABLE_BEGIN(landforms);
static const struct {
    enum outline outline;
    struct span (*span_at)(const struct brush *brush, int32_t x); /* a polygon may have several */
} landforms[] = {
    [ROW(LANDFORM_RECT)] = {OUTLINE_BOX, rect_span},
    [ROW(LANDFORM_HILL)] = {OUTLINE_BOX, hill_span},
    [ROW(LANDFORM_SLOPE)] = {OUTLINE_BOX, slope_span},
    [ROW(LANDFORM_ELLIPSE)] = {OUTLINE_BOX, ellipse_span},
    [ROW(LANDFORM_ARCH)] = {OUTLINE_BOX, arch_span},
    [ROW(LANDFORM_ISLAND)] = {OUTLINE_BOX, island_span},
    [ROW(LANDFORM_POLYGON)] = {OUTLINE_POLYGON, NULL},
    [ROW(LANDFORM_GROUND)] = {OUTLINE_LINE, ground_span},
    [ROW(LANDFORM_ROOF)] = {OUTLINE_LINE, roof_span},
};
TABLE_END(landforms, LANDFORM_COUNT);

enum outline landform_outline(enum landform form)
{
    return landforms[form].outline;
}

static void paint_span(const struct brush *brush, int32_t x, struct span span)
{
    const struct scenery_shape *shape = brush->shape;
    if (shape->rough && span.top < span.bottom) {
        span.top += wander(x, ROUGH_PERIOD, 2 * ROUGHNESS, 1) - ROUGHNESS;
        span.bottom += wander(x, RAGGED_PERIOD, 2 * ROUGHNESS, 2) - ROUGHNESS;
    }
    span = (struct span){max32(span.top, brush->rows.top), min32(span.bottom, brush->rows.bottom)};
    if (span.top < span.bottom)
        brush->sink.take(brush->sink.context, (struct box){x, span.top, 1, span.bottom - span.top});
}

static int by_value(const void *one, const void *other)
{
    return sign32(*(const int32_t *)one - *(const int32_t *)other);
}

/* Fills between alternate crossings of the outline with the middle of the column. */
static void paint_polygon_column(const struct brush *brush, int32_t x)
{
    const struct scenery_shape *shape = brush->shape;
    int32_t crossings[MOST_CORNERS];
    size_t count = 0;
    for (int32_t i = 0; i < shape->corner_count; i++) {
        struct point a = shape->corners[i];
        struct point b = shape->corners[(i + 1) % shape->corner_count];
        struct point left = a.x < b.x ? a : b;
        struct point right = a.x < b.x ? b : a;
        if (left.x <= x && x < right.x)
            crossings[count++] =
                blend(left.y, right.y, 2 * (x - left.x) + 1, 2 * (right.x - left.x));
    }
    qsort(crossings, count, sizeof *crossings, by_value);
    for (size_t i = 0; i + 1 < count; i += 2)
        paint_span(brush, x, (struct span){crossings[i], crossings[i + 1]});
}

struct box shape_reach(const struct scenery_shape *shape, struct box bounds)
{
    if (landform_outline(shape->form) == OUTLINE_BOX)
        return box_overlap(shape->box, bounds);
    int32_t left = shape->corners[0].x;
    int32_t right = left;
    for (int32_t i = 1; i < shape->corner_count; i++) {
        left = min32(left, shape->corners[i].x);
        right = max32(right, shape->corners[i].x);
    }
    return box_overlap((struct box){left, bounds.top, right - left, bounds.height}, bounds);
}

void shape_trace(const struct scenery_shape *shape, struct box bounds, struct strip_sink sink)
{
    struct brush brush = {shape, {bounds.top, bounds.top + bounds.height}, sink};
    struct box reach = shape_reach(shape, bounds);
    for (int32_t x = reach.left; x < reach.left + reach.width; x++) {
        if (landform_outline(shape->form) == OUTLINE_POLYGON)
            paint_polygon_column(&brush, x);
        else
            paint_span(&brush, x, landforms[shape->form].span_at(&brush, x));
    }
}

static struct box bounds_of(const struct landscape *landscape)
{
    return (struct box){0, 0, landscape->width, landscape->height};
}

static bool is_plain_fill(const struct scenery_shape *shape)
{
    return shape->form == LANDFORM_RECT && !shape->rough && !shape->only_over;
}

int64_t landscape_cost(const struct landscape *landscape, const struct scenery_shape *shape)
{
    struct box reach = shape_reach(shape, bounds_of(landscape));
    if (is_plain_fill(shape))
        return (int64_t)reach.height * (1 + reach.width / PIXELS_PER_FILL);
    return (int64_t)reach.width * (reach.height + PIXELS_PER_FILL * (1 + shape->corner_count));
}

/* One plane of a landscape, while a shape is drawn on it. */
struct coat_of_paint {
    uint8_t *plane;
    int32_t width;
    uint8_t material;
    bool only_over;
};

static void paint_strip(void *context, struct box strip)
{
    const struct coat_of_paint coat = *(const struct coat_of_paint *)context;
    for (int32_t y = strip.top; y < strip.top + strip.height; y++) {
        uint8_t *pixel = &coat.plane[y * coat.width + strip.left];
        if (*pixel != MATERIAL_NONE || !coat.only_over)
            *pixel = coat.material;
    }
}

bool landscape_draw(struct landscape *landscape, const struct scenery_shape *shape)
{
    if (shape->behind && !landscape->backdrop)
        landscape->backdrop = calloc((size_t)landscape->width, (size_t)landscape->height);
    struct coat_of_paint coat = {
        shape->behind ? landscape->backdrop : landscape->materials, landscape->width,
        (uint8_t)(shape->cut ? MATERIAL_NONE : shape->material), shape->only_over};
    if (!coat.plane)
        return false;
    if (!is_plain_fill(shape)) {
        shape_trace(shape, bounds_of(landscape), (struct strip_sink){paint_strip, &coat});
        return true;
    }
    struct box reach = shape_reach(shape, bounds_of(landscape));
    for (int32_t y = reach.top; y < reach.top + reach.height && reach.width > 0; y++)
        memset(&coat.plane[y * coat.width + reach.left], coat.material, (size_t)reach.width);
    return true;
}
