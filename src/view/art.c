#include "view/art.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/must.h"
#include "base/text.h"
#include "view/sprite_file.h"

struct art {
    struct sprite_set sprites;
};

struct art *art_load(void)
{
    struct art *art = must_allocate(1, sizeof *art);
    char error[256];
    for (const struct asset *file = art_assets; file->name; file++) {
        if (text_ends_with(file->name, ".sprites") &&
            !sprite_set_read(&art->sprites, file, error, sizeof error)) {
            fprintf(stderr, "assets/%s\n", error);
            abort();
        }
    }
    return art;
}

void art_free(struct art *art)
{
    if (art)
        sprite_set_free(&art->sprites);
    free(art);
}

const struct sprite *art_sprite(const struct art *art, const char *name)
{
    return sprite_set_find(&art->sprites, name);
}
