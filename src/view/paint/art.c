#include "view/paint/art.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/must.h"
#include "base/table.h"
#include "base/text.h"
#include "view/mesh/tree_rig.h"
#include "view/mesh/triceratops_rig.h"
#include "view/paint/theme.h"

struct art {
    struct sprite_set sprites;
    struct skin skins[SKIN_COUNT];
    struct theme plain, mono;
    struct theme themes[]; /* one for each of theme_names */
};

TABLE_BEGIN(skin_sources);
static const struct {
    const char *mesh;
    const struct skeleton *skeleton;
} skin_sources[] = {
    [ROW(SKIN_TRICERATOPS)] = {"meshes/triceratops.mesh", &triceratops_skeleton},
    [ROW(SKIN_TREE)] = {"meshes/tree.mesh", &tree_skeleton},
};
TABLE_END(skin_sources, SKIN_COUNT);

static void read_theme(const struct art *art, struct theme *theme, const char *name,
                       struct problems *problems)
{
    char path[64];
    snprintf(path, sizeof path, "themes/%s.theme", name);
    const struct asset *file = asset_find(art_assets, path);
    if (file)
        theme_read(theme, file, &art->sprites, problems);
    else
        problems_add(problems, path, 0, "there is no such file");
}

struct art *art_load(void)
{
    size_t theme_count = (size_t)names_count(theme_names);
    struct art *art = must_allocate(1, sizeof *art + theme_count * sizeof *art->themes);
    struct problems problems = {0};
    for (const struct asset *file = art_assets; file->name && problems.count == 0; file++)
        if (text_ends_with(file->name, ".sprites"))
            sprite_set_read(&art->sprites, file, &problems);
    struct theme common = {0};
    read_theme(art, &common, "common", &problems);
    for (size_t i = 0; i < theme_count; i++) {
        art->themes[i] = common;
        read_theme(art, &art->themes[i], theme_names[i], &problems);
    }
    read_theme(art, &art->plain, "plain", &problems);
    read_theme(art, &art->mono, "mono", &problems);
    if (problems.count > 0) {
        fprintf(stderr, "assets/%s\n", problems_first(&problems));
        abort();
    }
    for (enum skin_name name = 0; name < SKIN_COUNT; name++)
        skin_load(&art->skins[name], skin_sources[name].mesh, skin_sources[name].skeleton);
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
