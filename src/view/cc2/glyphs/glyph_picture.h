/* A level in glyphs on colour, four columns by two rows to a cell. */
#ifndef WEASELS_VIEW_CC2_GLYPHS_GLYPH_PICTURE_H
#define WEASELS_VIEW_CC2_GLYPHS_GLYPH_PICTURE_H

#include "view/cc2/glyphs/face.h"
#include "view/cc2/sight.h"

/* Paints the part of the map that starts `origin` columns and rows from its top left corner. What
 * is off the map is left as it was. */
void cc2_glyphs_paint(struct cells *cells, struct box area, const struct cc2 *cc2,
                      enum cc2_sight sight, struct point origin);

/* One cell on its own, for a legend or an inventory. */
void cc2_glyphs_sample(struct cells *cells, struct point corner, const struct cc2_seen *seen,
                       bool is_active);

#endif
