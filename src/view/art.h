/* All the compiled-in sprites and themes. Load them once, and pass them to whatever draws. */
#ifndef WEASELS_VIEW_ART_H
#define WEASELS_VIEW_ART_H

#include "view/sprite.h"

struct art;

/* A bad asset is a fault in the build: this prints FILE:LINE and the cause, and aborts. */
struct art *art_load(void);
void art_free(struct art *art);

/* NULL if no file in assets/sprites draws it. */
const struct sprite *art_sprite(const struct art *art, const char *name);

#endif
