/* Dynamite, whose fuse a flame, a blast or a shot lights. */
#include "worlds/field/physics/object.h"
#include "worlds/field/physics/object_machine.h"
#include "worlds/field/tools/explosion.h"

static struct box reach(const struct field *field, const struct object *object)
{
    return box_around(object->at, field->tuning.dynamite.radius, field->tuning.dynamite.radius);
}

static bool is_lit(const struct object *dynamite)
{
    return dynamite->explodes_at != 0;
}

static void light(const struct field *field, struct object *dynamite, int32_t tic)
{
    if (!is_lit(dynamite))
        dynamite->explodes_at = tic + field->tuning.dynamite_fuse;
}

static void light_now(struct field *field, struct object *dynamite)
{
    light(field, dynamite, field_tic(field));
}

static const char *refuse_taking(const struct object *dynamite)
{
    return is_lit(dynamite) ? "its fuse is burning" : NULL;
}

static bool is_in_flame(const struct field *field, const struct object *dynamite)
{
    struct grid_search search =
        grid_search(field->spatial_index->flames,
                    box_around(dynamite->at, field->tuning.flame_reach, FLAME_HALF_HEIGHT));
    for (int32_t item; (item = grid_next(&search)) != GRID_END;)
        if (box_contains(object_reach(field, &field->objects[item]), dynamite->at))
            return true;
    return false;
}

static void work(struct field *field, struct object *dynamite)
{
    if (!is_lit(dynamite)) {
        if (is_in_flame(field, dynamite))
            light_now(field, dynamite);
    } else if (field_tic(field) >= dynamite->explodes_at) {
        sim_fact(&field->sim, &dynamite->entity, "its fuse had burnt down");
        explode(field, dynamite, field->tuning.dynamite, "dynamite");
    }
}

static const struct attribute attributes[] = {
    OBJECT_ATTRIBUTES,
    OBJECT_ATTRIBUTE("explodes_at", explodes_at, FORM_NUMBER, .measure = ON_TIC, BLANK_AT(0)),
    {0},
};

const struct field_type dynamite_type = {
    .entity = {"dynamite", FAMILY_OBJECT, &object_machine, attributes},
    .width = 5,
    .height = 7,
    .place = object_place,
    .object =
        {
            .falls = true,
            .movable = true,
            .work = work,
            .reach = reach,
            .reach_form = SHAPE_RING,
            .on_spark = light,
            .on_trigger = light_now,
            .refuse_taking = refuse_taking,
        },
};
