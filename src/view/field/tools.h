/* The tools that are more than a sprite, and what each tool reaches. See struct object_art. */
#ifndef WEASELS_VIEW_FIELD_TOOLS_H
#define WEASELS_VIEW_FIELD_TOOLS_H

#include "view/paint/painter.h"
#include "worlds/field/state/field.h"

void dynamite_draw(const struct painter *painter, const struct field *field,
                   const struct object *object);
void fan_draw(const struct painter *painter, const struct field *field,
              const struct object *object);
void flamethrower_draw(const struct painter *painter, const struct field *field,
                       const struct object *object);
void cannon_draw(const struct painter *painter, const struct field *field,
                 const struct object *object);
void fence_draw(const struct painter *painter, const struct field *field,
                const struct object *object);

void mine_draw_reach(const struct painter *painter, const struct field *field,
                     const struct object *tool);
void dynamite_draw_reach(const struct painter *painter, const struct field *field,
                         const struct object *tool);
void cannon_draw_reach(const struct painter *painter, const struct field *field,
                       const struct object *tool);
/* A box round its object_reach. */
void tool_draw_reach_box(const struct painter *painter, const struct field *field,
                         const struct object *tool);

#endif
