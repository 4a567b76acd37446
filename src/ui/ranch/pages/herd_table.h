/* The rows and columns of the herd list. */
#ifndef WEASELS_UI_RANCH_PAGES_HERD_TABLE_H
#define WEASELS_UI_RANCH_PAGES_HERD_TABLE_H

#include "ui/ranch/pages/desk.h"

/* What a click was on. */
struct table_spot {
    int32_t row; /* a place in the roll, or HEADING_ROW */
    enum roll_column column;
};

enum { HEADING_ROW = -1 };

/* False if the key is no click on the table. */
bool herd_table_spot(uint32_t key, struct table_spot *spot);

const char *herd_table_heading(enum roll_column column);

/* Columns for which the box has no room are left out. */
void herd_table_paint(struct desk *desk, struct cells *cells, struct box box);

#endif
