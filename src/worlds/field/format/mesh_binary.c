#include "worlds/field/format/mesh_binary.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(MODEL_UNIT == MESH_BOX_UNIT * UINT8_MAX, "a corner needs no rounding");

struct source {
    const char *path;
    struct problems *problems;
};

PRINTF_LIKE(2) static bool refuse(const struct source *source, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    problems_add_list(source->problems, source->path, 0, format, arguments);
    va_end(arguments);
    return false;
}

static int32_t number_at(const uint8_t *bytes)
{
    int32_t number = bytes[0] + 256 * bytes[1];
    return number > INT16_MAX ? number - 65536 : number;
}

static int32_t box_low(const uint8_t *file, int32_t axis)
{
    return number_at(file + MESH_BOX_AT + 2 * axis);
}

static int32_t box_high(const uint8_t *file, int32_t axis)
{
    return box_low(file, axis + 3);
}

static const uint8_t *stored_triangle(const uint8_t *file, int32_t index)
{
    return file + MESH_HEADER_SIZE + index * MESH_TRIANGLE_SIZE;
}

static bool check_header(const uint8_t *file, size_t size, const struct source *source)
{
    if (size < MESH_HEADER_SIZE)
        return refuse(source, "cut short at %zu bytes: the header alone takes %d", size,
                      MESH_HEADER_SIZE);
    if (file[MESH_FORMAT_AT] != MESH_FORMAT)
        return refuse(source, "mesh format %d is not known: this version reads format %d",
                      file[MESH_FORMAT_AT], MESH_FORMAT);
    for (int32_t axis = 0; axis < 3; axis++)
        if (box_low(file, axis) >= box_high(file, axis))
            return refuse(source,
                          "the bounding box is empty: its least %c must be below its greatest",
                          'x' + axis);
    if (box_low(file, 2) < 0)
        return refuse(source, "the bounding box crosses the middle: only z from 0 up is stored");
    return true;
}

static bool check_triangles(const uint8_t *file, size_t size, const struct source *source)
{
    int32_t count = number_at(file + MESH_COUNT_AT);
    if (count < 1 || count > MESH_MOST_TRIANGLES)
        return refuse(source, "%d triangles: a mesh stores from 1 to %d", count,
                      MESH_MOST_TRIANGLES);
    size_t needed = MESH_HEADER_SIZE + (size_t)count * MESH_TRIANGLE_SIZE;
    if (size != needed)
        return refuse(source, "%s: with %d triangles the file must be %zu bytes long",
                      size < needed ? "cut short" : "bytes left over", count, needed);
    for (int32_t i = 0; i < count; i++)
        if (stored_triangle(file, i)[MESH_SURFACE_AT] >= SURFACE_COUNT)
            return refuse(source, "triangle %d has surface %d: surfaces are 0 to %d", i + 1,
                          stored_triangle(file, i)[MESH_SURFACE_AT], SURFACE_COUNT - 1);
    return true;
}

static int32_t coordinate(const uint8_t *file, const uint8_t *corner, int32_t axis)
{
    return box_low(file, axis) * (UINT8_MAX - corner[axis]) + box_high(file, axis) * corner[axis];
}

bool mesh_is_binary(const char *bytes, size_t size)
{
    return size >= MESH_FORMAT_AT && memcmp(bytes, MESH_MAGIC, MESH_FORMAT_AT) == 0;
}

bool mesh_read_binary(struct model *model, const char *path, const uint8_t *bytes, size_t size,
                      struct problems *problems)
{
    struct source source = {path, problems};
    if (!check_header(bytes, size, &source) || !check_triangles(bytes, size, &source))
        return false;
    uint16_t count = (uint16_t)number_at(bytes + MESH_COUNT_AT);
    model->parts = calloc(count, sizeof *model->parts);
    model->points = calloc(3 * (size_t)count, sizeof *model->points);
    if (!model->parts || !model->points)
        return refuse(&source, "out of memory");
    for (int32_t i = 0; i < count; i++) {
        const uint8_t *triangle = stored_triangle(bytes, i);
        model->parts[model->part_count++] = (struct model_part){
            PART_TRIANGLE, (enum mesh_surface)triangle[MESH_SURFACE_AT], 0, model->point_count, 3};
        for (const uint8_t *corner = triangle; corner < triangle + MESH_SURFACE_AT; corner += 3)
            model->points[model->point_count++] =
                (struct model_point){.x = coordinate(bytes, corner, 0),
                                     .y = coordinate(bytes, corner, 1),
                                     .z = coordinate(bytes, corner, 2)};
    }
    return true;
}
