/* The readers of a scene's sections. */
#ifndef WEASELS_WORLDS_FIELD_FORMAT_SCENE_SECTIONS_H
#define WEASELS_WORLDS_FIELD_FORMAT_SCENE_SECTIONS_H

#include "text/words.h"
#include "worlds/field/level/scene.h"

/* One line of [cast]. */
void scene_read_role(struct scene *scene, const struct entry *entry);

/* The entries that follow a heading, up to the next. */
void scene_read_animation(struct animation *animation, struct gallery *gallery,
                          const struct entry *heading);

/* The [actions], once the rest is read. */
void scene_read_actions(const struct document *document, const struct variants *variants,
                        struct scene *scene);

/* What [actions] call it: its name, or else its kind or "initiator". */
const char *role_name(const struct role *role);

/* Takes any `named NAME` and `as NAME`. */
void words_role_names(struct words *words, struct role *role);

/* Gives it the next place in the cast. NO_ROLE, and a complaint, if it cannot have one. */
int32_t scene_add_member(struct scene *scene, const struct role *role, struct words *words);

#endif
