#include "ui/field/field_camera.h"

#include "ui/field/controls.h"
#include "ui/field/rounds.h"
#include "ui/field/targets.h"
#include "ui/widgets/pens.h"
#include "view/paint/colour_rules.h"
#include "view/ranch/animals.h"
#include "worlds/field/home/raids.h"
#include "worlds/field/physics/object.h"
#include "worlds/field/ranch/paddock.h"

/* In world pixels: what a raid needs in view, and the land past the paddock where it gathers. */
enum { RAID_SPAN = 160, VERGE = 44 };

/* In a raid from the sky the picture gives up so much earth for air. */
enum { EARTH_SPARED = 6 };

enum { ANIMAL_WORTH = 2, THREATENED_EGG_WORTH = 24, RAIDER_WORTH = 64 };

/* A place in the paddock, at about the height of an animal's middle. */
static struct point above_ground(const struct field *field, int32_t x)
{
    return (struct point){x, field->level->home.corner.y - TRICERATOPS_HEIGHT / 2};
}

static void chart_landings(const struct field *field, struct landmarks *chart,
                           struct landmark warning)
{
    for (int32_t i = 0; i < field_object_count(field); i++) {
        const struct object *egg = &field->objects[i];
        if (object_kind(egg) != KIND_EGG || !object_is_about(egg))
            continue;
        for (int32_t dir = LEFT; dir <= RIGHT; dir += RIGHT - LEFT) {
            warning.at = above_ground(field, egg->at.x + dir * NEAREST_LANDING);
            landmarks_add(chart, warning);
        }
    }
}

static void chart_raid(const struct field *field, struct landmarks *chart)
{
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct actor *actor = &field->actors[i].actor;
        if (actor->entity.kind == KIND_WEASEL && !actor->entity.removed)
            landmarks_add(chart, (struct landmark){above_ground(field, actor_at(actor).x), 'w',
                                                   COLOUR_WEASEL, RAIDER_WORTH, .name = "weasel"});
    }
    const struct raid *raid = &field->home->raid;
    if (raid->stage != RAID_NEAR && raid->to_come == 0)
        return;
    struct landmark warning = {.glyph = '!', .colour = COLOUR_BAD};
    if (raid->side == RAID_FROM_ABOVE) {
        chart_landings(field, chart, warning);
        return;
    }
    warning.at = above_ground(field, field->level->home.corner.x - VERGE / 2);
    if (raid->side != RAID_FROM_RIGHT)
        landmarks_add(chart, warning);
    warning.at = above_ground(field, paddock_plot(field)->right + VERGE / 2);
    if (raid->side != RAID_FROM_LEFT)
        landmarks_add(chart, warning);
}

static void chart_objects(const struct field *field, struct landmarks *chart, enum field_kind kind,
                          struct landmark landmark)
{
    for (int32_t i = 0; i < field_object_count(field); i++) {
        const struct object *object = &field->objects[i];
        landmark.at = above_ground(field, object->at.x);
        if (object_kind(object) == kind && object_is_about(object))
            landmarks_add(chart, landmark);
    }
}

static void chart_animals(const struct field *field, struct landmarks *chart)
{
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct triceratops *animal = field_animal_on_show(field, i);
        if (animal)
            landmarks_add(
                chart, (struct landmark){
                           above_ground(field, actor_at(&animal->actor).x), L'●',
                           colour_for_dark_paper(animal_variant(field, animal)->colours[COAT_HIDE]),
                           ANIMAL_WORTH, .reach = TRICERATOPS_WIDTH / 2});
    }
}

static void chart_traps(const struct field *field, struct landmarks *chart)
{
    for (enum tool tool = 0; tool < TOOL_COUNT; tool++)
        if (tool_is_placed(tool))
            chart_objects(field, chart, tool_kind(tool),
                          (struct landmark){.glyph = tool == TOOL_FENCE ? '#' : '^', COLOUR_GOLD});
}

static void chart_home(const void *controls, struct landmarks *chart)
{
    const struct field *field = ((const struct field_controls *)controls)->preview;
    int32_t egg_worth = raid_is_on(&field->home->raid) ? THREATENED_EGG_WORTH : 1;
    chart_raid(field, chart);
    chart_objects(field, chart, KIND_EGG,
                  (struct landmark){.glyph = '0', COLOUR_PAPER, egg_worth, "egg"});
    chart_traps(field, chart);
    chart_animals(field, chart);
    struct landmark edge = {above_ground(field, field->level->home.corner.x), L'┃',
                            .colour = COLOUR_FRAME};
    landmarks_add(chart, edge);
    edge.at.x = paddock_plot(field)->right;
    landmarks_add(chart, edge);
    chart_objects(field, chart, KIND_TREE, (struct landmark){.glyph = L'♣', CUBE(1, 2, 1)});
}

struct camera_brief field_camera_brief(const void *context)
{
    const struct field_controls *controls = context;
    const struct field *field = controls->preview;
    struct camera_brief brief = {.furthest_zoom = field->level->zoom};
    if (!field->home)
        return brief;
    const struct raid *raid = &field->home->raid;
    brief.ground = field->level->home.corner.y + 1;
    brief.in_use = min32(field->sim.level->width, paddock_plot(field)->right + VERGE);
    brief.chart = chart_home;
    if (!raid_is_on(raid))
        return brief;
    brief.least_span = RAID_SPAN;
    brief.ground -= raid->side == RAID_FROM_ABOVE ? EARTH_SPARED : 0;
    const struct entity *raider =
        controls->locked ? target_find(field, controls->target) : round_worst_raider(field);
    brief.front = round_front(field, raider, camera_seen(&controls->play->camera).width * 3 / 4);
    return brief;
}
