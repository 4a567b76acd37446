#include "worlds/field/format/warnings.h"

#include "worlds/field/format/field_words.h"
#include "worlds/field/prospects.h"
#include "worlds/field/scene/makings.h"
#include "worlds/field/state/actor.h"
#include "worlds/field/state/field_type.h"
#include "worlds/field/state/weasel_state.h"

static int32_t line_of(const struct document *document, const char *key)
{
    return document_find(document, "level", key)->line;
}

static bool is_solid(const struct landscape *landscape, int32_t x, int32_t y)
{
    bool within =
        box_contains((struct box){0, 0, landscape->width, landscape->height}, (struct point){x, y});
    return within && landscape->materials[y * landscape->width + x] != MATERIAL_NONE;
}

static bool has_land_under(const struct field_level *level, struct box body)
{
    for (int32_t y = body.top + body.height; y <= min32(level->water, level->level.height); y++)
        for (int32_t x = body.left; x < body.left + body.width; x++)
            if (is_solid(&level->landscape, x, y))
                return true;
    return false;
}

static void check_placement(const struct field_level *level, const struct document *document,
                            const struct placement *placement)
{
    const struct field_type *type = field_type(placement->kind);
    bool is_door = placement->kind == KIND_ENTRANCE || type->object.lure == LURE_EXIT;
    if (!is_door && type->entity.family != FAMILY_ACTOR)
        return;
    const char *name = type->entity.name;
    struct point at = placement->at;
    /* Feet may stand a little way into a slope. */
    if (is_solid(&level->landscape, at.x, at.y - WEASEL_CENTRE))
        DOCUMENT_WARN(document, placement->line,
                      "this %s is buried in the scenery; Y is where its foot stands", name);
    else if (is_door && at.y >= level->water)
        DOCUMENT_WARN(document, placement->line, "this %s is in the water, which begins at row %d",
                      name, level->water);
    else if (is_door && type->object.falls &&
             !has_land_under(level, box_standing(at, type->width, type->height)))
        DOCUMENT_WARN(document, placement->line,
                      "this %s has no ground under it, and will fall into the water", name);
}

static void check_weasels(const struct field *start, const struct document *document)
{
    const struct field_level *level = start->level;
    int32_t weasels =
        start->level_weasels + min32(makings_to_come(start, KIND_WEASEL), LARGEST_FIGURE);
    if (level->weasels > 0 && !field_level_may_have(level, KIND_ENTRANCE))
        DOCUMENT_WARN(document, line_of(document, "weasels"),
                      "these weasels have no way in; add 'entrance = X Y' to [objects]");
    if (level->goal.kind == GOAL_KILL && level->goal.kills > weasels)
        DOCUMENT_WARN(document, line_of(document, "goal"),
                      "the goal is to kill %d, but there %s only %d weasel%s", level->goal.kills,
                      weasels == 1 ? "is" : "are", weasels, weasels == 1 ? "" : "s");

    /* On a ranch they make for the eggs. */
    bool has_way_out = field_level_may_have(level, KIND_EXIT) || start->has_ranch;
    if (level->goal.kind != GOAL_NONE && weasels > 0 && !has_way_out)
        DOCUMENT_WARN(document, line_of(document, "goal"),
                      "there is no exit, so no weasel can escape; add 'exit = X Y' to [objects]");
}

static const char *obstacle_to(enum prospect prospect)
{
    switch (prospect) {
    case PROSPECT_NO_PARENTS:
        return "from the animals that are here";
    case PROSPECT_NO_FRUIT:
        return "on the fruit that is here";
    case PROSPECT_NO_TIME:
        return "in the time that is allowed";
    case PROSPECT_NO_PAIRS:
        return "with the pairs that are allowed";
    case PROSPECT_FAMINE:
        return "before an animal that it needs has starved";
    case PROSPECT_OPEN:
    case PROSPECT_STRANDED:
    case PROSPECT_NO_MOVES:
    case PROSPECT_COUNT:
        break;
    }
    return NULL;
}

static void check_breed(const struct field *start, const struct document *document)
{
    const struct field_level *level = start->level;
    const char *obstacle = obstacle_to(breeding_prospect(start));
    if (obstacle)
        DOCUMENT_WARN(document, line_of(document, "goal"), "%s cannot be bred %s",
                      level->variants.items[level->goal.variant].name, obstacle);
}

void field_warn_of_slips(const struct field_level *level, const struct document *document)
{
    struct sim *start = document->problems->warnings ? sim_start(&level->level) : NULL;
    if (!start)
        return;
    check_weasels(field_of(start), document);
    if (level->goal.kind == GOAL_SURVIVE && level->level.seconds == 0)
        DOCUMENT_WARN(document, line_of(document, "goal"),
                      "'survive' is won when time is up; add 'time = SECONDS' to [level]");
    if (level->goal.kind == GOAL_BREED)
        check_breed(field_of(start), document);
    sim_free(start);
    for (size_t i = 0; i < level->placement_count; i++)
        check_placement(level, document, &level->placements[i]);
}
