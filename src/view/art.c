#include "view/art.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/must.h"
#include "base/text.h"
#include "view/mesh/tree_rig.h"
#include "view/mesh/triceratops_rig.h"
#include "view/theme.h"

enum { ERROR_SIZE = 256 };

struct art {
    struct sprite_set sprites;
    struct skin skins[SKIN_COUNT];
    struct theme plain, mono;
    struct theme themes[]; /* one for each of theme_names */
};

static _Noreturn void give_up(const char *error)
{
    fprintf(stderr, "assets/%s\n", error);
    abort();
}

static void read_theme(const struct art *art, struct theme *theme, const char *name)
{
    char path[ERROR_SIZE / 2];
    char error[ERROR_SIZE];
    snprintf(path, sizeof path, "themes/%s.theme", name);
    snprintf(error, sizeof error, "%s is missing", path);
    const struct asset *file = asset_find(art_assets, path);
    if (!file || !theme_read(theme, file, &art->sprites, error, sizeof error))
        give_up(error);
}

struct art *art_load(void)
{
    size_t theme_count = (size_t)names_count(theme_names);
    struct art *art = must_allocate(1, sizeof *art + theme_count * sizeof *art->themes);
    char error[ERROR_SIZE];
    for (const struct asset *file = art_assets; file->name; file++)
        if (text_ends_with(file->name, ".sprites") &&
            !sprite_set_read(&art->sprites, file, error, sizeof error))
            give_up(error);
    for (size_t i = 0; i < theme_count; i++) {
        read_theme(art, &art->themes[i], "common");
        read_theme(art, &art->themes[i], theme_names[i]);
    }
    read_theme(art, &art->plain, "plain");
    read_theme(art, &art->mono, "mono");
    skin_load(&art->skins[SKIN_TRICERATOPS], "meshes/triceratops.mesh", &triceratops_skeleton);
    skin_load(&art->skins[SKIN_TREE], "meshes/tree.mesh", &tree_skeleton);
    return art;
}

void art_free(struct art *art)
{
    if (!art)
        return;
    sprite_set_free(&art->sprites);
    for (enum skin_name name = 0; name < SKIN_COUNT; name++)
        skin_free(&art->skins[name]);
    free(art);
}

const struct sprite *art_sprite(const struct art *art, const char *name)
{
    return sprite_set_find(&art->sprites, name);
}

const struct skin *art_skin(const struct art *art, enum skin_name name)
{
    return &art->skins[name];
}

const struct theme *art_theme(const struct art *art, int32_t theme, struct display display)
{
    if (display.colours == COLOURS_NONE)
        return &art->mono;
    return display_is_plain(display) ? &art->plain : &art->themes[theme];
}
