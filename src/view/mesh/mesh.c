#include "view/mesh/mesh.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "base/text.h"

PRINTF_LIKE(2) static bool refuse(struct mesh_error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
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

static bool check_header(const uint8_t *file, size_t size, struct mesh_error *error)
{
    if (size < MESH_FORMAT_AT || memcmp(file, MESH_MAGIC, MESH_FORMAT_AT) != 0)
        return refuse(error, "not a mesh: a mesh file starts with " MESH_MAGIC);
    if (size < MESH_HEADER_SIZE)
        return refuse(error, "cut short at %zu bytes: the header alone takes %d", size,
                      MESH_HEADER_SIZE);
    if (file[MESH_FORMAT_AT] != MESH_FORMAT)
        return refuse(error, "mesh format %d is not known: this version reads format %d",
                      file[MESH_FORMAT_AT], MESH_FORMAT);
    for (int32_t axis = 0; axis < 3; axis++)
        if (box_low(file, axis) >= box_high(file, axis))
            return refuse(error,
                          "the bounding box is empty: its least %c must be below its greatest",
                          'x' + axis);
    if (box_low(file, 2) < 0)
        return refuse(error, "the bounding box crosses the middle: only z from 0 up is stored");
    return true;
}

static bool check_triangles(const uint8_t *file, size_t size, struct mesh_error *error)
{
    int32_t count = number_at(file + MESH_COUNT_AT);
    if (count < 1 || count > MESH_MOST_TRIANGLES)
        return refuse(error, "%d triangles: a mesh stores from 1 to %d", count,
                      MESH_MOST_TRIANGLES);
    size_t needed = MESH_HEADER_SIZE + (size_t)count * MESH_TRIANGLE_SIZE;
    if (size != needed)
        return refuse(error, "%s: with %d triangles the file must be %zu bytes long",
                      size < needed ? "cut short" : "bytes left over", count, needed);
    for (int32_t i = 0; i < count; i++)
        if (stored_triangle(file, i)[MESH_SURFACE_AT] >= SURFACE_COUNT)
            return refuse(error, "triangle %d has surface %d: surfaces are 0 to %d", i + 1,
                          stored_triangle(file, i)[MESH_SURFACE_AT], SURFACE_COUNT - 1);
    return true;
}

static float coordinate(const uint8_t *file, const uint8_t *corner, int32_t axis)
{
    float share = (float)corner[axis] / UINT8_MAX;
    return mix((float)box_low(file, axis), (float)box_high(file, axis), share) / MESH_BOX_UNIT;
}

/* Triangles that meet at a corner share its vertex, so that it is skinned only once. */
static uint16_t share_vertex(struct mesh *mesh, struct mesh_vertex vertex)
{
    for (int32_t i = mesh->vertex_count - 1; i >= 0; i--) {
        const struct mesh_vertex *known = &mesh->vertices[i];
        if (known->at.x == vertex.at.x && known->at.y == vertex.at.y &&
            known->at.z == vertex.at.z && known->surface == vertex.surface)
            return (uint16_t)i;
    }
    mesh->vertices[mesh->vertex_count] = vertex;
    return (uint16_t)mesh->vertex_count++;
}

static void add_mirror_image(struct mesh *mesh)
{
    for (int32_t i = 0; i < mesh->vertex_count; i++) {
        mesh->vertices[mesh->vertex_count + i] = mesh->vertices[i];
        mesh->vertices[mesh->vertex_count + i].at.z *= -1;
    }
    /* A mirror turns a triangle inside out, unless its corners are reversed too. */
    for (int32_t i = 0; i < mesh->triangle_count; i++)
        for (int32_t corner = 0; corner < 3; corner++)
            mesh->triangles[mesh->triangle_count + i].corners[2 - corner] =
                (uint16_t)(mesh->vertex_count + mesh->triangles[i].corners[corner]);
    mesh->vertex_count *= 2;
    mesh->triangle_count *= 2;
}

bool mesh_decode(struct mesh *mesh, const uint8_t *bytes, size_t size, struct mesh_error *error)
{
    *mesh = (struct mesh){0};
    if (!check_header(bytes, size, error) || !check_triangles(bytes, size, error))
        return false;

    mesh->triangle_count = number_at(bytes + MESH_COUNT_AT);
    mesh->triangles = must_allocate(2 * (size_t)mesh->triangle_count, sizeof *mesh->triangles);
    mesh->vertices = must_allocate(6 * (size_t)mesh->triangle_count, sizeof *mesh->vertices);
    for (int32_t i = 0; i < mesh->triangle_count; i++) {
        const uint8_t *triangle = stored_triangle(bytes, i);
        for (int32_t corner = 0; corner < 3; corner++) {
            const uint8_t *stored = triangle + 3 * corner;
            struct vector at = {coordinate(bytes, stored, 0), coordinate(bytes, stored, 1),
                                coordinate(bytes, stored, 2)};
            mesh->triangles[i].corners[corner] = share_vertex(
                mesh, (struct mesh_vertex){at, (enum mesh_surface)triangle[MESH_SURFACE_AT]});
        }
    }
    add_mirror_image(mesh);
    return true;
}

void mesh_free(struct mesh *mesh)
{
    free(mesh->vertices);
    free(mesh->triangles);
    *mesh = (struct mesh){0};
}

bool mesh_check_file(const char *path, struct mesh_error *error)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return refuse(error, "cannot be read: %s", strerror(errno));
    uint8_t bytes[MESH_LARGEST_FILE + 1];
    size_t size = fread(bytes, 1, sizeof bytes, file);
    int failure = ferror(file) ? errno : 0;
    fclose(file);
    if (failure)
        return refuse(error, "cannot be read: %s", strerror(failure));
    return check_header(bytes, size, error) && check_triangles(bytes, size, error);
}
