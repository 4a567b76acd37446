#include "view/field/field_picture.h"

#include "view/field/actors.h"
#include "view/field/effects.h"
#include "view/field/kind_art.h"
#include "view/field/scenery/scenery_picture.h"
#include "view/paint/artwork_picture.h"
#include "view/ranch/ranch_picture.h"
#include "worlds/field/cat/cat.h"
#include "worlds/field/field_world.h"
#include "worlds/field/scene/scene_player.h"

static void draw_specks(const struct painter *painter, const struct field *field,
                        enum family family)
{
    struct roster roster = field_roster(&field->sim, family);
    for (size_t i = 0; i < roster.count; i++) {
        const struct entity *entity = roster_at(roster, i);
        struct box body = field->sim.world->body(&field->sim, entity);
        struct point feet = {body.left + body.width / 2, body.top + body.height - 1};
        struct sprite_style style = {.image = (int32_t)kind_arts[entity->kind].speck};
        if (!entity->removed)
            paint_standing(painter, "speck", feet, style);
    }
}

static void draw_objects(const struct painter *painter, const struct field *field,
                         enum object_layer layer)
{
    for (int32_t i = 0; i < field_object_count(field); i++) {
        const struct object *object = &field->objects[i];
        const struct object_art *art = &kind_arts[object_kind(object)].object;
        if (art->layer == layer && !object->entity.removed)
            art->draw(painter, field, object);
    }
}

static void draw_actors(const struct painter *painter, const struct field *field,
                        enum actor_layer layer)
{
    const union actor_slot *end = field->actors + field_actor_count(field);
    for (const union actor_slot *slot = field->actors; slot < end; slot++) {
        const struct actor_art *art = &kind_arts[slot->entity.kind].actor;
        if (art->draw[layer] && !slot->entity.removed)
            art->draw[layer](painter, field, slot);
    }
}

static void draw_stair_requests(const struct painter *painter, const struct field *field)
{
    const struct stair_requests *stair_requests = &field->state->stair_requests;
    for (int32_t i = 0; i < stair_requests->count; i++) {
        const struct stair_request *request = &stair_requests->items[i];
        if (request->open)
            paint_standing(painter, "call", request->spot,
                           (struct sprite_style){.flip = request->dir == LEFT});
    }
}

static void draw_scene(const struct painter *painter, const struct field *field,
                       const struct scene_player *scene_player)
{
    const struct scene *scene = scene_played_by(field, scene_player);
    for (int32_t i = 0; i < scene->animation_count; i++) {
        const struct animation *animation = &scene->animations[i];
        struct point at = {scene_player->at.x + animation->offset.x * scene_player->dir,
                           scene_player->at.y + animation->offset.y};
        struct sprite_style style = {.image = scene_player_image(scene_player, animation),
                                     .flip = scene_player->dir == LEFT};
        if (style.image < 0)
            continue;
        if (animation->artwork)
            paint_artwork(painter, animation->artwork, at,
                          (struct artwork_style){style.image, .flip = style.flip});
        else
            paint_standing(painter, scene_sprite_names[animation->sprite], at, style);
    }
}

static void draw_dot(const struct painter *painter, const struct field *field)
{
    struct sprite_style style = {.image = dot_is_lively(field) ? 1 + field_tic(field) / 3 % 2 : 0};
    if (field->state->dot.on)
        paint_sprite(painter, "dot", field->state->dot.at, style);
}

/* From the back to the front. */
static void draw_things(const struct painter *painter, const struct field *field)
{
    draw_objects(painter, field, OBJECT_LAYER_TREES);
    draw_stair_requests(painter, field);
    draw_objects(painter, field, OBJECT_LAYER_TOOLS);
    /* Particles go behind the actors, so that they never hide the result. */
    effects_draw(painter, field);
    herd_draw(painter, field);
    draw_actors(painter, field, ACTOR_LAYER_ZONES);
    draw_objects(painter, field, OBJECT_LAYER_FRUIT);
    draw_actors(painter, field, ACTOR_LAYER_CATS);
    /* The crowd walking past must not hide those at work. */
    draw_actors(painter, field, ACTOR_LAYER_WALKERS);
    draw_actors(painter, field, ACTOR_LAYER_BUSY_WEASELS);
    crowds_draw(painter, field);
    draw_actors(painter, field, ACTOR_LAYER_THOUGHTS);
    for (int32_t i = 0; i < field_scene_player_count(field); i++)
        if (!field->scene_players[i].entity.removed)
            draw_scene(painter, field, &field->scene_players[i]);
    draw_dot(painter, field);
}

static void draw(const struct painter *painter, const struct sim *sim)
{
    const struct field *field = field_of(sim);
    scenery_picture_draw(painter, field);
    if (painter->options->underlay)
        painter->options->underlay(painter->options->underlay_context, painter);
    if (painter->camera->zoom <= ZOOM_FURTHEST) {
        draw_things(painter, field);
    } else {
        draw_specks(painter, field, FAMILY_OBJECT);
        draw_specks(painter, field, FAMILY_ACTOR);
    }
}

static void report_skeleton(const struct art *art, const struct sim *sim,
                            const struct entity *entity, const struct skeleton_sink *sink)
{
    const struct kind_art *row = &kind_arts[entity->kind];
    if (row->report_skeleton)
        row->report_skeleton(art, field_of(sim), entity, sink);
}

const struct world_picture field_picture = {
    .world = &field_world,
    .unit_pixels = 1,
    .draw = draw,
    .report_skeleton = report_skeleton,
};
