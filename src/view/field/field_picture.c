#include "view/field/field_picture.h"

#include "view/field/layers.h"
#include "view/ranch/ranch_picture.h"
#include "worlds/field/cat/cat.h"
#include "worlds/field/scene/scene_player.h"

static void draw_landscape(const struct painter *painter, const struct field *field)
{
    const struct field_level *level = field->level;
    const struct camera *camera = painter->camera;
    struct scenery_view landscape = {
        .painter = painter,
        .field = field,
        .theme = art_theme(painter->art, level->theme, painter->options->display),
        .origin = camera->origin,
        .zoom = camera->zoom,
        .tic = field_tic(field),
        .waterline = floor_div(level->water, camera->zoom),
        .horizon = clamp32(level->water, camera->zoom, level->level.height) / camera->zoom,
    };
    landscape.survey = survey_make(field, camera, landscape.theme->enclosed);
    sky_draw(&landscape);
    for (int32_t i = 0; i < landscape.theme->ridge_count; i++)
        ridge_draw(&landscape, i);
    walls_draw(&landscape);
    props_draw(&landscape);
    ground_draw(&landscape);
    water_draw(&landscape);
    survey_free(&landscape.survey);
}

/* From further off than sprites are drawn for, each thing is a speck. */
static void draw_specks(const struct painter *painter, const struct field *field)
{
    for (enum family family = FAMILY_OBJECT + 1; family-- > FAMILY_ACTOR;) {
        struct roster roster = field_roster(&field->sim, family);
        for (size_t i = 0; i < roster.count; i++) {
            const struct entity *entity = roster_at(roster, i);
            struct box body = field->sim.world->body(&field->sim, entity);
            struct point feet = {body.left + body.width / 2, body.top + body.height - 1};
            if (!entity->removed)
                paint_standing(painter, "speck", feet,
                               (struct sprite_style){.image = entity->kind});
        }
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
        if (style.image >= 0)
            paint_standing(painter, scene_sprite_names[animation->sprite], at, style);
    }
}

static void draw_dot(const struct painter *painter, const struct field *field)
{
    struct sprite_style style = {.image = dot_is_lively(field) ? 1 + field_tic(field) / 3 % 2 : 0};
    if (field->state->dot.on)
        paint_sprite(painter, "dot", field->state->dot.at, style);
}

void field_picture_draw(const struct painter *painter, const struct field *field)
{
    draw_landscape(painter, field);
    if (painter->camera->zoom > ZOOM_FURTHEST) {
        draw_specks(painter, field);
        return;
    }
    ranch_draw_trees(painter, field);
    draw_stair_requests(painter, field);
    for (int32_t i = 0; i < field_object_count(field); i++)
        if (!field->objects[i].entity.removed)
            object_draw(painter, field, &field->objects[i]);
    /* Particles go behind the actors, so that they never hide the result. */
    effects_draw(painter, field);
    ranch_draw_herd(painter, field);
    for (int32_t i = 0; i < field_actor_count(field); i++)
        if (field->actors[i].entity.kind == KIND_CAT && !field->actors[i].entity.removed)
            cat_draw(painter, &field->actors[i].cat);
    weasels_draw(painter, field);
    crowds_draw(painter, field);
    ranch_draw_thoughts(painter, field);
    for (int32_t i = 0; i < field_scene_player_count(field); i++)
        if (!field->scene_players[i].entity.removed)
            draw_scene(painter, field, &field->scene_players[i]);
    draw_dot(painter, field);
}
