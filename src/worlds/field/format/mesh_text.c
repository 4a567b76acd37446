#include "worlds/field/format/mesh_text.h"

#include "base/array.h"
#include "text/words.h"

enum { FEWEST_SIDES = 3, USUAL_SIDES = 6, MOST_SIDES = 16, LARGEST_RADIUS = 16 };

struct mesh_reading {
    struct model *model;
    size_t part_capacity, point_capacity;
    size_t triangles;
};

static void add_point(struct mesh_reading *reading, const struct entry *entry,
                      struct model_point point)
{
    struct model *model = reading->model;
    struct model_point *points = array_reserve(model->points, &reading->point_capacity,
                                               model->point_count + 1, sizeof point);
    if (!points) {
        entry_fail(entry, "out of memory");
        return;
    }
    model->points = points;
    points[model->point_count++] = point;
}

static void add_part(struct mesh_reading *reading, const struct entry *entry,
                     struct model_part part, size_t triangles)
{
    struct model *model = reading->model;
    bool was_within_limit = reading->triangles <= MESH_MOST_TRIANGLES;
    reading->triangles += triangles;
    if (was_within_limit && reading->triangles > MESH_MOST_TRIANGLES)
        entry_fail(entry, "too many triangles: this makes %zu, and the limit is %d",
                   reading->triangles, MESH_MOST_TRIANGLES);
    struct model_part *parts =
        array_reserve(model->parts, &reading->part_capacity, model->part_count + 1, sizeof part);
    if (!parts) {
        entry_fail(entry, "out of memory");
        return;
    }
    model->parts = parts;
    parts[model->part_count++] = part;
}

static int32_t read_length(struct words *words, const char *what, int32_t least, int32_t most)
{
    return words_decimal(words, what, MODEL_UNIT, least * MODEL_UNIT, most * MODEL_UNIT);
}

static struct model_point read_point(struct words *words)
{
    struct model_point point = {0};
    point.x = read_length(words, "X", -ANIMAL_REACH, ANIMAL_REACH);
    point.y = read_length(words, "Y", -ANIMAL_REACH, ANIMAL_REACH);
    point.z = read_length(words, "Z", 0, ANIMAL_REACH);
    return point;
}

static struct model_point read_ring(struct words *words)
{
    struct model_point ring = read_point(words);
    ring.radius = read_length(words, "the radius", 0, LARGEST_RADIUS);
    ring.half_width =
        words_remain(words) ? read_length(words, "the half-width", 0, LARGEST_RADIUS) : ring.radius;
    return ring;
}

static bool lies_on_the_middle(const struct model *model, const struct model_part *tube)
{
    for (size_t i = 0; i < tube->count; i++)
        if (model->points[tube->first + i].z != 0)
            return false;
    return true;
}

static void read_tube(struct mesh_reading *reading, const struct entry *heading,
                      enum mesh_surface surface)
{
    enum { KEY_RING, KEY_SIDES };
    struct model *model = reading->model;
    struct model_part tube = {PART_TUBE, surface, USUAL_SIDES, model->point_count, 0};
    for (const struct entry *entry = heading; (entry = entry_next_in_section(entry));) {
        int32_t key = entry_key(entry, (const char *const[]){"ring", "sides", NULL});
        if (key < 0)
            continue;
        struct words words;
        words_start(&words, entry->value);
        if (key == KEY_RING)
            add_point(reading, entry, read_ring(&words));
        else
            tube.sides = words_number(&words, "the number of sides", FEWEST_SIDES, MOST_SIDES);
        words_finish(&words, entry);
    }
    tube.count = model->point_count - tube.first;
    if (tube.count < 2) {
        entry_fail(heading, "a tube needs at least two lines such as 'ring = X Y Z RADIUS'");
        return;
    }
    /* Only half of such a tube is made, and it must meet its mirror image. */
    bool is_halved = lies_on_the_middle(model, &tube);
    if (is_halved)
        tube.sides += tube.sides % 2;
    add_part(reading, heading, tube, (tube.count - 1) * (size_t)tube.sides * (is_halved ? 1 : 2));
}

/* A fan of triangles from the first corner. */
static void read_face(struct mesh_reading *reading, const struct entry *entry,
                      enum mesh_surface surface)
{
    struct words words;
    words_start(&words, entry->value);
    struct model_point first = read_point(&words);
    struct model_point last = read_point(&words);
    if (!words_remain(&words))
        words_fail(&words, "it needs at least three corners, each as X Y Z");
    while (words_remain(&words)) {
        struct model_part triangle = {PART_TRIANGLE, surface, 0, reading->model->point_count, 3};
        add_point(reading, entry, first);
        add_point(reading, entry, last);
        last = read_point(&words);
        add_point(reading, entry, last);
        add_part(reading, entry, triangle, 1);
    }
    words_finish(&words, entry);
}

static void read_faces(struct mesh_reading *reading, const struct entry *heading,
                       enum mesh_surface surface)
{
    for (const struct entry *entry = heading; (entry = entry_next_in_section(entry));)
        if (entry_key(entry, (const char *const[]){"face", NULL}) >= 0)
            read_face(reading, entry, surface);
}

static void read_settings(struct model *model, const struct entry *heading)
{
    enum { KEY_FORMAT, KEY_KEEP };
    for (const struct entry *entry = heading; (entry = entry_next_in_section(entry));) {
        if (entry_key(entry, (const char *const[]){"format", "keep", NULL}) != KEY_KEEP)
            continue;
        struct words words;
        words_start(&words, entry->value);
        do
            model->kept |= words_accept(&words, "all")
                               ? UINT32_MAX
                               : 1U << words_choice(&words, "the surface", surface_names);
        while (words_remain(&words));
        words_finish(&words, entry);
    }
}

static enum mesh_surface read_surface(const struct entry *heading, const char *name)
{
    struct words words;
    words_start(&words, name);
    int32_t surface = words_choice(&words, "the surface", surface_names);
    if (!words_end(&words))
        entry_fail(heading, "%s", words.complaint);
    return (enum mesh_surface)surface;
}

static void read_section(struct mesh_reading *reading, const struct entry *heading)
{
    static const char *const sections[] = {"mesh", "tube SURFACE", "faces SURFACE", NULL};
    const char *tube = entry_subsection(heading, "tube");
    const char *faces = entry_subsection(heading, "faces");
    if (tube)
        read_tube(reading, heading, read_surface(heading, tube));
    else if (faces)
        read_faces(reading, heading, read_surface(heading, faces));
    else if (entry_section(heading, sections) >= 0)
        read_settings(reading->model, heading);
}

bool mesh_read_text(struct model *model, const struct document *document)
{
    struct mesh_reading reading = {.model = model};
    if (!document_check_format(document, "mesh"))
        return false;
    for (size_t i = 0; i < document->count; i++)
        if (!document->entries[i].key)
            read_section(&reading, &document->entries[i]);
    if (document_is_sound(document) && model->part_count == 0 && !model->kept)
        entry_fail(document_find(document, "mesh", NULL),
                   "the mesh is empty; add 'keep = all', a [tube SURFACE] or a [faces SURFACE]");
    return document_is_sound(document);
}
