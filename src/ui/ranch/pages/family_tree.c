#include "ui/ranch/pages/family_tree.h"

#include "ui/ranch/pages/wording.h"
#include "ui/widgets/strip.h"

enum { FORK_WIDTH = 2, WIDEST_COLUMN = 38, LONGEST_TRAITS = 38 };

/* A lineage is laid out as a heap. */
static enum kin_place first_parent(enum kin_place place)
{
    return 2 * place + 1;
}

static bool is_known(const struct family_tree *tree, enum kin_place place)
{
    return place < LINEAGE_SIZE && tree->lineage->kin[place].variant != NO_VARIANT;
}

static bool has_parents(const struct family_tree *tree, enum kin_place place)
{
    return is_known(tree, place) &&
           (is_known(tree, first_parent(place)) || is_known(tree, first_parent(place) + 1));
}

static int32_t rows_from(const struct family_tree *tree, enum kin_place place)
{
    if (has_parents(tree, place))
        return rows_from(tree, first_parent(place)) + rows_from(tree, first_parent(place) + 1);
    return tree->shows_traits && place != KIN_SELF && is_known(tree, place) ? 2 : 1;
}

int32_t family_tree_rows(const struct family_tree *tree)
{
    return rows_from(tree, KIN_SELF);
}

static void paint_kin(struct strip *strip, const struct variants *variants, struct kin kin,
                      bool with_variant)
{
    if (kin.variant == NO_VARIANT) {
        strip_text(strip, PEN_QUIET, "wild ");
        return;
    }
    const struct variant *variant = &variants->items[kin.variant];
    if (kin.name != NO_PET_NAME)
        strip_text(strip, PEN_STRONG, "%s ", variants->pet_names[kin.name]);
    if (with_variant)
        strip_text(strip, wording_pen(variant), "%s ", variant->name);
}

/* It has the same form as each of its descendants in the tree. */
static bool handed_down(const struct family_tree *tree, enum kin_place place, enum trait trait)
{
    const struct variants *variants = &tree->field->level->variants;
    const struct kin *kin = tree->lineage->kin;
    for (; place != KIN_SELF; place = (place - 1) / 2)
        if (kin_trait(variants, kin[place], trait) != kin_trait(variants, kin[KIN_SELF], trait))
            return false;
    return true;
}

static void paint_traits(const struct family_tree *tree, enum kin_place place, struct cells *cells,
                         struct box box)
{
    static const struct pen inherited = {COLOUR_GOLD, COLOUR_PANEL, CELL_UNDERLINE};
    int32_t row = 0;
    struct strip strip = strip_in(cells, NULL, box, row);
    for (enum trait trait = 0; trait < TRAIT_COUNT; trait++) {
        int32_t form = kin_trait(&tree->field->level->variants, tree->lineage->kin[place], trait);
        const char *word = trait_types[trait].forms[form];
        if (cells_text_width(word) > strip_room(&strip) && row + 1 < box.height)
            strip = strip_in(cells, NULL, box, ++row);
        strip_text(&strip, handed_down(tree, place, trait) ? inherited : PEN_QUIET, "%s", word);
        strip.left = min32(strip.left + 1, strip.right);
    }
}

/* Along what is left of the strip, and down from its end. */
static void paint_fork(const struct strip *strip, int32_t last_row, struct box box)
{
    for (int32_t column = strip->left; column < strip->right; column++)
        cells_put(strip->cells, (struct point){column, strip->row}, U'─', PEN_FRAME);
    cells_put(strip->cells, (struct point){strip->right, strip->row}, U'┬', PEN_FRAME);
    for (int32_t row = strip->row + 1; row <= last_row && row < box.top + box.height; row++)
        cells_put(strip->cells, (struct point){strip->right, row}, row == last_row ? U'└' : U'│',
                  PEN_FRAME);
}

/* With traits, the grandparents' column must hold them all in one row. */
static int32_t column_width(const struct family_tree *tree, enum kin_place place, int32_t room)
{
    if (!tree->shows_traits)
        return min32(room / (place == KIN_SELF ? 3 : 2), WIDEST_COLUMN);
    return min32(place == KIN_SELF ? room / 6 : max32(room - LONGEST_TRAITS, room / 3),
                 WIDEST_COLUMN);
}

static void paint_from(const struct family_tree *tree, enum kin_place place, struct cells *cells,
                       struct box box)
{
    if (box_is_empty(box))
        return;
    bool forks = has_parents(tree, place);
    int32_t width = forks ? column_width(tree, place, box.width) : box.width;
    struct box own = {box.left, box.top, forks ? width - FORK_WIDTH : width,
                      min32(box.height, rows_from(tree, place))};
    struct strip strip = strip_in(cells, NULL, own, 0);
    paint_kin(&strip, &tree->field->level->variants, tree->lineage->kin[place],
              place != KIN_SELF || !forks || !tree->field->level->tended);
    if (place == KIN_SELF && !forks)
        strip_text(&strip, PEN_QUIET, "came from the wild");
    if (tree->shows_traits && place != KIN_SELF && is_known(tree, place))
        paint_traits(tree, place, cells, box_below(own, 1));
    if (!forks)
        return;
    int32_t rows = rows_from(tree, first_parent(place));
    paint_fork(&strip, box.top + rows, box);
    struct box rest = {box.left + width, box.top, box.width - width, box.height};
    paint_from(tree, first_parent(place), cells, rest);
    paint_from(tree, first_parent(place) + 1, cells, box_below(rest, rows));
}

void family_tree_paint(const struct family_tree *tree, struct cells *cells, struct box box)
{
    paint_from(tree, KIN_SELF, cells, box);
}
