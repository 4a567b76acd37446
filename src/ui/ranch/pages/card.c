#include "ui/ranch/pages/card.h"

#include "ui/ranch/pages/deeds.h"
#include "ui/ranch/pages/facts.h"
#include "ui/ranch/pages/family_tree.h"
#include "ui/ranch/portrait.h"

enum { GAP = 2, LEAST_FACTS = 3, USEFUL_FACTS = 9, LEAST_PICTURE_WIDTH = 12 };

static bool is_offered(const struct field *field)
{
    for (int32_t i = 0; i < field_actor_count(field); i++)
        if (field_animal_in_slot(field, i))
            return true;
    return false;
}

static void handle(struct desk *desk, const struct input_event *event, enum control control)
{
    desk_leaf(desk, &desk->herd, event, control);
    if (control == CONTROL_ACT && !desk->field->level->tended)
        screen_close(&desk->screen);
    deeds_do(desk, control);
}

void card_paint(struct desk *desk, struct cells *cells, struct box box)
{
    const struct field *field = desk->field;
    const struct triceratops *animal = desk_animal(desk);
    if (!animal) {
        desk_paint_text(cells, box, PEN_QUIET, "There is no triceratops here.");
        return;
    }
    struct family_tree tree = {field, &animal->lineage, field->level->tended};
    tree.shows_traits &= box.height > family_tree_rows(&tree) + USEFUL_FACTS;
    int32_t rows = max32(box.height - family_tree_rows(&tree) - 1, min32(box.height, LEAST_FACTS));
    struct extent facts = facts_size(field);
    struct extent picture = portrait_fit(box.width - GAP - facts.width, rows);
    if (picture.width < LEAST_PICTURE_WIDTH)
        picture = (struct extent){0};
    rows = min32(rows, max32(picture.height, facts.height));
    struct portrait portrait = portrait_of(field, animal, desk->since);
    portrait_paint(&portrait, desk->screen.app, cells,
                   (struct box){box.left, box.top, picture.width, picture.height > 0 ? rows : 0});
    int32_t indent = picture.width > 0 ? picture.width + GAP : 0;
    facts_paint(cells, (struct box){box.left + indent, box.top, box.width - indent, rows}, field,
                animal);
    bool explains = tree.shows_traits && family_tree_rows(&tree) > 1;
    box = desk_paint_rule(cells, box_below(box, rows),
                          explains ? "Family tree, with what was handed down underlined"
                                   : "Family tree");
    family_tree_paint(&tree, cells, box);
}

static void paint_foot(const struct desk *desk, struct strip *strip)
{
    if (desk->herd.count < 2)
        return;
    strip_hint(strip, "←", "previous", PRESS_LEFT);
    strip_hint(strip, "→", "next", PRESS_RIGHT);
    strip_right(strip, PEN_QUIET, " %d of %d ", desk->herd.chosen + 1, desk->herd.count);
}

const struct page card_page = {"Card",
                               CONTROL_CARD,
                               is_offered,
                               .handle = handle,
                               .paint = card_paint,
                               .list_hints = deeds_list_hints,
                               .paint_foot = paint_foot};
