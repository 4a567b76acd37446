/* A picture of what the shop sells. */
#ifndef WEASELS_UI_RANCH_PAGES_WARE_PICTURE_H
#define WEASELS_UI_RANCH_PAGES_WARE_PICTURE_H

#include "ui/ranch/pages/desk.h"

void ware_picture_paint(const struct desk *desk, enum ware ware, struct cells *cells,
                        struct box box);

#endif
