#include "worlds/field/format/warnings.h"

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
    bool is_door = placement->kind == KIND_ENTRANCE || placement->kind == KIND_EXIT;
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

static void check_weasels(const struct field_level *level, const struct document *document)
{
    int32_t weasels = level->weasels + field_level_count(level, KIND_WEASEL);
    if (level->weasels > 0 && field_level_count(level, KIND_ENTRANCE) == 0)
        DOCUMENT_WARN(document, line_of(document, "weasels"),
                      "these weasels have no way in; add 'entrance = X Y' to [objects]");
    if (level->goal.kind == GOAL_KILL && level->goal.kills > weasels)
        DOCUMENT_WARN(document, line_of(document, "goal"),
                      "the goal is to kill %d, but there %s only %d weasel%s", level->goal.kills,
                      weasels == 1 ? "is" : "are", weasels, weasels == 1 ? "" : "s");

    /* On a ranch they make for the eggs. */
    bool has_way_out =
        field_level_count(level, KIND_EXIT) > 0 || field_level_count(level, KIND_TRICERATOPS) > 0;
    if (level->goal.kind != GOAL_NONE && weasels > 0 && !has_way_out)
        DOCUMENT_WARN(document, line_of(document, "goal"),
                      "there is no exit, so no weasel can escape; add 'exit = X Y' to [objects]");
}

static bool grows(const struct field_level *level, enum fruit_kind fruit)
{
    for (size_t i = 0; i < level->placement_count; i++) {
        const struct placement *placement = &level->placements[i];
        if (field_type(placement->kind)->placed_as == PLACED_WITH_FRUIT &&
            placement->fruit == fruit)
            return true;
    }
    return false;
}

/* How many of each variant could be fed until they mate. Two stands for any more. */
struct breeders {
    int32_t counts[MOST_VARIANTS];
    bool can_hatch[MOST_VARIANTS];
};

/* Says whether that was news. */
static bool note_young(const struct field_level *level, struct breeders *breeders, int32_t variant)
{
    if (breeders->can_hatch[variant])
        return false;
    breeders->can_hatch[variant] = true;
    if (grows(level, level->variants.items[variant].fruit))
        breeders->counts[variant] = 2;
    return true;
}

/* Mates every pair once, and says whether anything new came of it. */
static bool breed_once(const struct field_level *level, struct breeders *breeders)
{
    bool found_more = false;
    for (int32_t one = 0; one < level->variants.count; one++) {
        for (int32_t other = 0; other < level->variants.count; other++) {
            if (breeders->counts[one] == 0 || breeders->counts[other] < (one == other ? 2 : 1))
                continue;
            int32_t young = variants_recipe(&level->variants, one, other);
            if (note_young(level, breeders, young == NO_VARIANT ? one : young))
                found_more = true;
        }
    }
    return found_more;
}

static void check_breed(const struct field_level *level, const struct document *document)
{
    struct breeders breeders = {0};
    bool has_food[FRUIT_KIND_COUNT];
    for (enum fruit_kind fruit = 0; fruit < FRUIT_KIND_COUNT; fruit++)
        has_food[fruit] = grows(level, fruit);
    for (size_t i = 0; i < level->placement_count; i++) {
        int32_t variant = level->placements[i].lineage.kin[KIN_SELF].variant;
        if (level->placements[i].kind == KIND_TRICERATOPS &&
            has_food[level->variants.items[variant].fruit])
            breeders.counts[variant]++;
    }
    while (breed_once(level, &breeders))
        continue;
    if (!breeders.can_hatch[level->goal.variant])
        DOCUMENT_WARN(document, line_of(document, "goal"),
                      "%s cannot be bred from the animals and the fruit that are here",
                      level->variants.items[level->goal.variant].name);
}

void field_warn_of_slips(const struct field_level *level, const struct document *document)
{
    if (!document->problems->warnings)
        return;
    check_weasels(level, document);
    if (level->goal.kind == GOAL_SURVIVE && level->level.seconds == 0)
        DOCUMENT_WARN(document, line_of(document, "goal"),
                      "'survive' is won when time is up; add 'time = SECONDS' to [level]");
    if (level->goal.kind == GOAL_BREED)
        check_breed(level, document);
    for (size_t i = 0; i < level->placement_count; i++)
        check_placement(level, document, &level->placements[i]);
}
