#include "ui/field/field_topic.h"

#include "ui/field/targets.h"
#include "worlds/field/weasel/weasel.h"

static const char *cat_topic(const struct field *field)
{
    return field->tuning.cat_keen ? "cat-keen" : field_types[KIND_CAT]->name;
}

/* A weasel's page is that of what it is doing. */
static const char *topic_of(const struct field *field, const struct entity *entity)
{
    if (entity->kind == KIND_WEASEL)
        return weasel_machine.states[entity->state];
    return entity->kind == KIND_CAT ? cat_topic(field) : field_types[entity->kind]->name;
}

static const struct entity *under_cursor(const struct field_controls *controls, enum family family)
{
    const struct sim *sim = &controls->preview->sim;
    struct roster roster = field_roster(sim, family);
    int32_t slack = controls->play->camera.zoom;
    for (size_t i = 0; i < roster.count; i++) {
        const struct entity *entity = roster_at(roster, i);
        struct box body = box_grown(sim->world->body(sim, entity), slack, slack);
        if (!entity->removed && box_contains(body, controls->cursor))
            return entity;
    }
    return NULL;
}

/* The shotgun's lock comes unasked, and so is no choice of the player's. */
static const struct entity *chosen_entity(const struct field_controls *controls)
{
    const struct entity *chosen = field_held(controls->preview);
    if (!chosen && controls->tracking && !controls->locked)
        chosen = target_find(controls->preview, controls->target);
    if (!chosen)
        chosen = under_cursor(controls, FAMILY_ACTOR);
    return chosen ? chosen : under_cursor(controls, FAMILY_OBJECT);
}

/* NULL in the open air. */
static const char *ground_at(const struct field *field, struct point at)
{
    const struct landscape *landscape = &field->level->landscape;
    if (!scenery_solid(&field->scenery, at.x, at.y))
        return at.y >= field->level->water ? "water" : NULL;
    for (size_t i = 0; i < NAMED_MATERIAL_COUNT; i++)
        if (named_materials[i].material == landscape->materials[at.y * landscape->width + at.x])
            return named_materials[i].name;
    return named_materials[0].name;
}

const char *field_topic(const struct field_controls *controls)
{
    const struct field *field = controls->preview;
    if (field->home && controls->gear.kind == GEAR_HAND)
        return "home";
    const struct entity *chosen = chosen_entity(controls);
    if (chosen)
        return topic_of(field, chosen);
    if (controls->gear.kind == GEAR_POINTER)
        return cat_topic(field);
    if (gear_is_tool(controls->gear))
        return tool_names[controls->gear.tool];
    return ground_at(field, controls->cursor);
}
