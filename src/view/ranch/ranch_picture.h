/* The ranch's share of a field's picture: the functions for its kinds' rows. */
#ifndef WEASELS_VIEW_RANCH_RANCH_PICTURE_H
#define WEASELS_VIEW_RANCH_RANCH_PICTURE_H

#include "view/mesh/skeleton_sink.h"
#include "view/paint/painter.h"
#include "worlds/field/state/field.h"

/* All the animals, from the back to the front. */
void herd_draw(const struct painter *painter, const struct field *field);
/* One of them. It shades what the canvas already has, unless that is INK_CLEAR. */
void triceratops_draw(const struct painter *painter, const struct field *field,
                      const union actor_slot *slot);
/* The ground that it keeps to, if it has any. */
void triceratops_draw_zone(const struct painter *painter, const struct field *field,
                           const union actor_slot *slot);
/* What it wants or feels, above its head. */
void triceratops_draw_thought(const struct painter *painter, const struct field *field,
                              const union actor_slot *slot);

void tree_draw(const struct painter *painter, const struct field *field, const struct object *tree);
void fruit_draw(const struct painter *painter, const struct field *field,
                const struct object *fruit);
void egg_draw(const struct painter *painter, const struct field *field, const struct object *egg);

void triceratops_report_skeleton(const struct art *art, const struct field *field,
                                 const struct entity *entity, const struct skeleton_sink *sink);
void tree_report_skeleton(const struct art *art, const struct field *field,
                          const struct entity *entity, const struct skeleton_sink *sink);

static inline bool animal_is_under_hand(const struct picture_options *options,
                                        const struct triceratops *triceratops)
{
    return options->has_cursor && box_contains(actor_body(&triceratops->actor), options->cursor);
}

/* Whether a tree or an animal that stands there may show. A mesh is too costly to draw unseen. */
static inline bool mesh_is_in_sight(const struct painter *painter, struct point feet)
{
    enum { DRAWN_REACH = 44 };
    return boxes_touch(box_around(feet, DRAWN_REACH, DRAWN_REACH), camera_seen(painter->camera));
}

#endif
