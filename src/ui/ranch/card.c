#include "ui/ranch/card.h"

#include "base/table.h"
#include "ui/ranch/needs.h"
#include "ui/ranch/page_keys.h"
#include "ui/ranch/portrait.h"
#include "ui/widgets/panel.h"
#include "view/ranch/animals.h"
#include "view/ranch/coat.h"
#include "worlds/field/ranch/triceratops.h"

enum { NEEDS_WIDTH = 22, NEEDS_ROWS = 15, GAP = 2, FAMILY_ROWS = 4, GAUGE_WIDTH = 12 };

struct card {
    struct screen screen;
    const struct field *field;
    int32_t slot;
    int64_t since;
};

/* The next slot that way that holds a triceratops, going round; -1 if none does. */
static int32_t next_slot(const struct field *field, int32_t slot, int32_t step)
{
    int32_t count = field_actor_count(field);
    for (int32_t tried = 0; tried < count; tried++) {
        slot = (slot + step + count) % count;
        if (animal_in_slot(field, slot))
            return slot;
    }
    return -1;
}

static void card_handle(struct screen *screen, const struct input_event *event)
{
    struct card *card = (struct card *)screen;
    int32_t step = page_keys_handle(screen, event, CONTROL_CARD);
    if (step != 0) {
        card->slot = next_slot(card->field, card->slot, step);
        card->since = screen->app->now;
    }
}

/* Gives out the rows of a box one by one, and then rows with no room. */
struct column {
    struct cells *cells;
    struct box box;
    int32_t row;
};

static struct strip next_row(struct column *column, const char *label)
{
    struct strip strip = strip_in(column->cells, NULL, column->box, column->row);
    if (column->row++ >= column->box.height)
        strip.right = strip.left;
    if (label)
        strip_text(&strip, PEN_QUIET, "%-8s", label);
    return strip;
}

static void paint_gauge(struct column *column, const char *label, int32_t spent, int32_t whole)
{
    struct strip strip = next_row(column, label);
    whole = max32(1, whole);
    int32_t left = clamp32(whole - spent, 0, whole);
    strip_gauge(&strip, GAUGE_WIDTH, left + (whole - 1) / GAUGE_WIDTH, whole,
                left > whole / 3 ? COLOUR_GOOD : COLOUR_BAD);
}

static void paint_needs(struct column *column, const struct field *field,
                        const struct triceratops *triceratops)
{
    const struct variant *variant = animal_variant(field, triceratops);
    const struct condition *condition = &triceratops->condition;
    int32_t spacing = column->box.height >= NEEDS_ROWS ? 1 : 0;
    int32_t to_starve = triceratops_tics_to_starve(field, triceratops);
    struct strip strip = next_row(column, NULL);
    strip_text(&strip, PEN_KEY, "%s", animal_name(field, triceratops));
    strip = next_row(column, NULL);
    needs_paint_wish(&strip, field, triceratops);
    column->row += spacing;

    strip = next_row(column, "Variant");
    strip_text(&strip, PEN_STRONG, "%s", variant->name);
    strip = next_row(column, "Eats");
    strip_text(&strip, PEN_TEXT, "%s", fruit_plural(variant->fruit));
    strip = next_row(column, "Lunches");
    needs_paint_lunches(&strip, field, triceratops);
    column->row += spacing;

    paint_gauge(column, "Belly", condition->hunger,
                to_starve >= 0 ? condition->hunger + to_starve : field->tuning.sad_time);
    paint_gauge(column, "Mood", condition->neglect, field->tuning.sad_time);
    column->row += spacing;

    strip = next_row(column, "Age");
    strip_text(&strip, PEN_TEXT, "%s", condition->youth > 0 ? "growing" : "full grown");
    strip = next_row(column, "Coat");
    strip_text(&strip, PEN_TEXT, "%s", pattern_names[variant->pattern]);
    strip = next_row(column, "Roams");
    strip_text(&strip, PEN_TEXT, "%s", triceratops->zoned ? "in its zone" : "freely");
}

static void paint_kin(struct strip *strip, const struct variants *variants, struct kin kin)
{
    if (kin.variant == NO_VARIANT) {
        strip_text(strip, PEN_QUIET, "wild ");
        return;
    }
    const struct variant *variant = &variants->items[kin.variant];
    if (kin.name != NO_PET_NAME)
        strip_text(strip, PEN_STRONG, "%s ", variants->pet_names[kin.name]);
    struct pen pen = {coat_made_plain(variant).colours[COAT_HIDE], COLOUR_PANEL, 0};
    strip_text(strip, pen, "%s ", variant->name);
}

#define NO_KIN LINEAGE_SIZE

/* A generation to a column. Each animal is on the row of its first parent, and a line forks down
 * from there to the second. */
TABLE_BEGIN(family_tree);
static const struct family_place {
    int32_t column, row;
    enum kin_place child, second_parent;
} family_tree[] = {
    [ROW(KIN_SELF)] = {0, 0, NO_KIN, KIN_PARENT_2},
    [ROW(KIN_PARENT_1)] = {1, 0, KIN_SELF, KIN_GRANDPARENT_2},
    [ROW(KIN_PARENT_2)] = {1, 2, KIN_SELF, KIN_GRANDPARENT_4},
    [ROW(KIN_GRANDPARENT_1)] = {2, 0, KIN_PARENT_1, NO_KIN},
    [ROW(KIN_GRANDPARENT_2)] = {2, 1, KIN_PARENT_1, NO_KIN},
    [ROW(KIN_GRANDPARENT_3)] = {2, 2, KIN_PARENT_2, NO_KIN},
    [ROW(KIN_GRANDPARENT_4)] = {2, 3, KIN_PARENT_2, NO_KIN},
};
TABLE_END(family_tree, LINEAGE_SIZE);

/* Along what is left of the strip, and down from its end. */
static void paint_fork(const struct strip *strip, int32_t last_row)
{
    for (int32_t column = strip->left; column < strip->right; column++)
        cells_put(strip->cells, (struct point){column, strip->row}, U'─', PEN_FRAME);
    cells_put(strip->cells, (struct point){strip->right, strip->row}, U'┬', PEN_FRAME);
    for (int32_t row = strip->row + 1; row <= last_row; row++)
        cells_put(strip->cells, (struct point){strip->right, row}, row == last_row ? U'└' : U'│',
                  PEN_FRAME);
}

static void paint_family(struct cells *cells, struct box box, const struct variants *variants,
                         const struct lineage *lineage)
{
    enum { GENERATIONS = 3, WIDEST_COLUMN = 26 };
    int32_t width = min32(box.width / GENERATIONS, WIDEST_COLUMN);
    for (enum kin_place kin = 0; kin < LINEAGE_SIZE; kin++) {
        const struct family_place *place = &family_tree[kin];
        if (place->child != NO_KIN && lineage->kin[place->child].variant == NO_VARIANT)
            continue;
        struct box line = {box.left + place->column * width, box.top + place->row, width - GAP, 1};
        struct strip strip = strip_in(cells, NULL, line, 0);
        paint_kin(&strip, variants, lineage->kin[kin]);
        if (place->second_parent != NO_KIN && lineage->kin[kin].variant != NO_VARIANT)
            paint_fork(&strip, box.top + family_tree[place->second_parent].row);
    }
}

static void card_paint(struct screen *screen, struct cells *cells)
{
    const struct card *card = (const struct card *)screen;
    const struct field *field = card->field;
    const struct triceratops *triceratops = animal_in_slot(field, card->slot);
    struct extent extra = {PANEL_EXTRA_WIDTH + GAP + NEEDS_WIDTH,
                           PANEL_EXTRA_HEIGHT + 1 + FAMILY_ROWS + 1};
    struct extent picture = portrait_fit(cells->columns - extra.width, cells->rows - extra.height);
    struct box frame = box_centred(cells_bounds(cells), picture.width + extra.width,
                                   max32(picture.height, NEEDS_ROWS) + extra.height);
    struct box inside = panel_paint(cells, frame, "Triceratops");
    int32_t family_top = inside.top + inside.height - 1 - FAMILY_ROWS;

    struct portrait portrait = {
        animal_variant(field, triceratops), triceratops_feeling(field, triceratops),
        triceratops_size(field, triceratops), card->since, .is_silhouette = false};
    portrait_paint(&portrait, screen->app, cells,
                   (struct box){inside.left, inside.top, picture.width, picture.height});
    struct box needs = {inside.left + picture.width + GAP, inside.top, NEEDS_WIDTH,
                        family_top - 1 - inside.top};
    paint_needs(&(struct column){cells, needs, 0}, field, triceratops);

    cells_text(cells, (struct point){inside.left, family_top - 1}, inside.width, PEN_QUIET,
               "Family tree");
    paint_family(cells, (struct box){inside.left, family_top, inside.width, FAMILY_ROWS},
                 &field->level->variants, &triceratops->lineage);
    struct strip hints = strip_in(cells, &screen->app->hotspots, inside, inside.height - 1);
    page_keys_paint_hints(&hints, next_slot(field, card->slot, 1) != card->slot);
}

static const struct screen_type card_type = {.handle = card_handle,
                                             .update = portrait_keep_moving,
                                             .paint = card_paint,
                                             .free = screen_free,
                                             .floats = true};

bool card_open(struct app *app, const struct field *field, int32_t actor)
{
    const union actor_slot *chosen = field_actor(field, actor);
    int32_t slot = chosen && chosen->entity.kind == KIND_TRICERATOPS
                       ? (int32_t)(chosen - field->actors)
                       : next_slot(field, -1, 1);
    if (slot < 0)
        return false;
    struct card *card = app_open(app, &card_type, sizeof *card);
    card->field = field;
    card->slot = slot;
    card->since = app->now;
    return true;
}
