/* An animal's parents and grandparents, a generation to a column. */
#ifndef WEASELS_UI_RANCH_PAGES_FAMILY_TREE_H
#define WEASELS_UI_RANCH_PAGES_FAMILY_TREE_H

#include "ui/widgets/pens.h"
#include "worlds/field/state/field.h"

struct family_tree {
    const struct field *field;
    const struct lineage *lineage;
    bool shows_traits; /* under each ancestor, with those that were handed down picked out */
};

int32_t family_tree_rows(const struct family_tree *tree);
void family_tree_paint(const struct family_tree *tree, struct cells *cells, struct box box);

#endif
