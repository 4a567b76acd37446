#include "ui/edit/field/palette.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "base/table.h"
#include "formats/level_file.h"
#include "text/escape.h"
#include "ui/app/chooser.h"
#include "ui/edit/field/gestures.h"
#include "ui/edit/field/scene_forms.h"
#include "view/picture.h"
#include "worlds/field/format/field_words.h"
#include "worlds/field/format/shape_words.h"
#include "worlds/field/state/field_type.h"

TABLE_BEGIN(landform_abouts);
static const char *const landform_abouts[] = {
    [ROW(LANDFORM_RECT)] = "A box: a wall, a floor or a bridge.",
    [ROW(LANDFORM_HILL)] = "A smooth mound.",
    [ROW(LANDFORM_SLOPE)] = "A ramp.",
    [ROW(LANDFORM_ELLIPSE)] = "An oval. Cut out, it makes a cave.",
    [ROW(LANDFORM_ARCH)] = "A doorway with a round top.",
    [ROW(LANDFORM_ISLAND)] = "A flat top over a ragged underside.",
    [ROW(LANDFORM_POLYGON)] = "The area within any points.",
    [ROW(LANDFORM_GROUND)] = "All that is below a smooth line through your points.",
    [ROW(LANDFORM_ROOF)] = "All that is above a smooth line through your points.",
};
TABLE_END(landform_abouts, LANDFORM_COUNT);

TABLE_BEGIN(kind_abouts);
static const char *const kind_abouts[] = {
    [ROW(KIND_WEASEL)] = "One that is there from the start.",
    [ROW(KIND_CAT)] = "She hunts the player's dot of light, and catches what her leap touches.",
    [ROW(KIND_TRICERATOPS)] = "It eats its own fruit, and then looks for a mate.",
    [ROW(KIND_MINE)] = "It explodes when a weasel comes near.",
    [ROW(KIND_DYNAMITE)] = "It explodes after a flame, a blast or a shot lights it.",
    [ROW(KIND_BALLOONS)] = "Each weasel that passes takes one.",
    [ROW(KIND_FAN)] = "It blows along weasels that hang in the air.",
    [ROW(KIND_FLAMETHROWER)] = "It burns weasels ahead of it.",
    [ROW(KIND_CANNON)] = "It fires at the weakest weasel in range.",
    [ROW(KIND_WEIGHT)] = "It falls, kills, and becomes scenery.",
    [ROW(KIND_FENCE)] = "It pens a triceratops, and holds up weasels.",
    [ROW(KIND_ENTRANCE)] = "It releases the level's weasels.",
    [ROW(KIND_EXIT)] = "Where the weasels escape.",
    [ROW(KIND_TREE)] = "It drops fruit.",
    [ROW(KIND_FRUIT)] = "Lunch for a triceratops.",
    [ROW(KIND_EGG)] = "It hatches, unless a weasel steals it.",
    [ROW(KIND_SCENE_PLAYER)] = NULL,
};
TABLE_END(kind_abouts, KIND_COUNT);

struct palette {
    struct field_tools *tools;
    struct chooser chooser;
};

/* What one row adds, and what it says. */
struct offer {
    const char *section, *key;
    const char *before, *after;
    const char *name, *about;
};

static void offer(struct palette *palette, struct offer offer)
{
    struct field_tools *tools = palette->tools;
    tools->palette = must(array_reserve(tools->palette, &tools->palette_capacity,
                                        tools->palette_count + 1, sizeof *tools->palette));
    struct stencil *stencil = &tools->palette[tools->palette_count];
    thing_type_of(offer.section, offer.key, &stencil->type);
    snprintf(stencil->key, sizeof stencil->key, "%s", offer.key);
    snprintf(stencil->before, sizeof stencil->before, "%s", offer.before ? offer.before : "");
    snprintf(stencil->after, sizeof stencil->after, "%s", offer.after ? offer.after : "");
    chooser_add(&palette->chooser, offer.name ? offer.name : offer.key, offer.about,
                (int32_t)tools->palette_count++);
}

static void offer_shapes(struct palette *palette)
{
    for (enum landform form = 0; form < LANDFORM_COUNT; form++) {
        char about[128];
        snprintf(about, sizeof about, "Shape. %s", landform_abouts[form]);
        offer(palette, (struct offer){"scenery", landform_names[form], .about = about});
    }
    offer(palette, (struct offer){"scenery", "cut",
                                  .about = "Shape. It empties a box of what was drawn before it."});
    offer(palette, (struct offer){"scenery", "rect", .after = "steel", .name = "steel",
                                  .about = "Shape. A box that cannot be dug or blasted."});
}

static void offer_objects(struct palette *palette, const struct variants *variants)
{
    const char *names[KIND_COUNT + 1];
    enum field_kind kinds[KIND_COUNT];
    size_t count = list_placed_kinds(names, kinds);
    for (size_t i = 0; i < count; i++) {
        const struct field_type *type = field_type(kinds[i]);
        bool faces =
            type->entity.family == FAMILY_ACTOR || type->object.aimed || kinds[i] == KIND_ENTRANCE;
        char after[64] = "", about[128];
        text_append(after, sizeof after, "%s", faces ? "right" : "");
        if (type->placed_as != PLACED_PLAINLY)
            text_append(after, sizeof after, "%s%s", faces ? " " : "",
                        type->placed_as == PLACED_WITH_FRUIT ? fruit_names[0]
                                                             : variants->items[0].name);
        snprintf(about, sizeof about, "Object. %s", kind_abouts[kinds[i]]);
        offer(palette, (struct offer){"objects", names[i], .after = after, .about = about});
    }
}

static int is_png(const struct dirent *entry)
{
    return text_ends_with(entry->d_name, ".png") && text_survives_as_value(entry->d_name) &&
           !strchr(entry->d_name, '"') && strlen(entry->d_name) < WORD_SIZE - 2;
}

static void offer_own_art(struct palette *palette, const char *level_path)
{
    char *folder = must(path_beside(level_path, "."));
    struct dirent **entries;
    int count = scandir(folder, &entries, is_png, alphasort);
    for (int i = 0; i < count; i++) {
        const char *file = entries[i]->d_name;
        char *word = must(path_format(strpbrk(file, " ,#'") ? "\"%s\"" : "%s", file));
        char *as_image = must(path_format("%s, solid", file));
        offer(palette,
              (struct offer){"scenery", "prop", word, .name = file,
                             .about = "Prop. Your own picture, which nothing collides with."});
        offer(palette,
              (struct offer){"scenery", "image", word, .name = as_image,
                             .about =
                                 "Image. Your own picture as scenery, solid where it is opaque."});
        free(as_image);
        free(word);
        free(entries[i]);
    }
    if (count >= 0)
        free(entries);
    free(folder);
}

/* The line as it would be in a level of that size, on ground that is so many rows deep. */
static void describe_sample(const struct stencil *stencil, struct extent size, int32_t ground,
                            char *text, size_t room)
{
    int32_t x = size.width / 8, y = size.height / 8;
    text_append(text, room, "[%s]\n%s = %s ", thing_section(stencil->type.class), stencil->key,
                stencil->before);
    bool hangs = text_same(stencil->before, "vines") || text_same(stencil->before, "stalactite");
    if (stencil->type.class == CLASS_IMAGE)
        text_append(text, room, "0 0");
    else if (stencil->type.form == THING_SPOT)
        text_append(text, room, "%d %d", size.width / 2, hangs ? 0 : size.height - ground - 1);
    else if (stencil->type.form == THING_BOX)
        text_append(text, room, "%d %d %d %d", 2 * x, 3 * y, 4 * x + 2,
                    size.height - 3 * y - (ground ? ground : y));
    else if (stencil->type.form == THING_LINE)
        text_append(text, room, "0 %d %d %d %d %d %d %d", 5 * y, 3 * x, 3 * y, 6 * x, 5 * y,
                    size.width, 4 * y);
    else
        text_append(text, room, "%d %d %d %d %d %d %d %d", x, 6 * y, 3 * x, 2 * y, 7 * x, 3 * y,
                    5 * x, 7 * y);
    text_append(text, room, " %s\n", stencil->after);
}

/* A small level of its own, so that it looks just as it will. NULL if it makes none. */
static struct level *make_sample(const struct editor *editor, const struct stencil *stencil,
                                 struct extent size)
{
    char text[4 * WORD_SIZE] = "";
    bool stands = stencil->type.class >= CLASS_PROP;
    int32_t ground = stands ? size.height / 7 : 0;
    if (text_same(stencil->key, "cut"))
        ground = size.height / 2;
    text_append(text, sizeof text, "[level]\nsize = %d %d\nwater = %d\ntheme = %s\n", size.width,
                size.height, 2 * size.height, theme_names[edited_field(editor)->theme]);
    if (ground)
        text_append(text, sizeof text, "[scenery]\nrect = 0 %d %d %d\n", size.height - ground,
                    size.width, ground);
    describe_sample(stencil, size, stands ? ground : 0, text, sizeof text);
    struct problems ignored = {0};
    struct level *level =
        level_parse_within(&(struct file_scope){.folder = editor->draft->fence},
                           editor->draft->files[DRAFT_LEVEL].path, text, strlen(text), &ignored);
    problems_clear(&ignored);
    return level;
}

static void paint_sample(void *context, int32_t index, struct cells *cells, struct box box)
{
    const struct editor *editor = context;
    const struct stencil *stencil = &field_tools(editor)->palette[index];
    bool is_small = stencil->type.class == CLASS_OBJECT &&
                    field_type(stencil->type.kind)->height < 3 * box.height / 2;
    int32_t zoom = is_small ? 1 : 2;
    struct extent size = {zoom * box.width, zoom * 2 * box.height};
    struct level *level = make_sample(editor, stencil, size);
    if (!level)
        return;
    struct sim *sim = must(sim_start(level));
    struct canvas canvas = {0};
    struct camera camera = camera_whole(size, zoom);
    picture_draw(&(struct painter){&canvas, editor->screen.app->art, &camera,
                                   &(struct picture_options){.display = cells->display}},
                 sim);
    cells_picture(cells, (struct point){box.left, box.top}, &canvas);
    canvas_free(&canvas);
    sim_free(sim);
    level_free(level);
}

static void pick(void *context, int32_t index)
{
    struct editor *editor = context;
    struct field_tools *tools = field_tools(editor);
    const struct stencil *stencil = &tools->palette[index];
    tools->last_picked = index;
    if (stencil->type.class == CLASS_AREA)
        scene_ask_for_file(editor, stencil->key);
    else
        gesture_add(editor, stencil);
}

void field_palette_open(struct editor *editor)
{
    struct field_tools *tools = field_tools(editor);
    struct palette palette = {
        tools, {"Add", .first_value = tools->last_picked, pick, paint_sample, editor}};
    tools->palette_count = 0;
    offer_shapes(&palette);
    offer_objects(&palette, &edited_field(editor)->variants);
    offer(&palette,
          (struct offer){"scenes", "area", .name = "scene area",
                         .about = "A box that starts a scene for the first actor to enter it."});
    offer(&palette,
          (struct offer){"scenes", "repeat-area", .name = "repeating scene area",
                         .about = "A box that starts a scene for each actor that enters it."});
    offer_own_art(&palette, editor->draft->files[DRAFT_LEVEL].path);
    for (const char *const *name = prop_names; *name; name++)
        offer(&palette, (struct offer){"scenery", "prop", *name, .name = *name,
                                       .about = "Prop. Nothing collides with it. Any PNG beside "
                                                "the level is in this list too."});
    chooser_open(editor->screen.app, &palette.chooser);
}
