/* Opens the ranch's pages over a field, and carries out what the player does in them. */
#ifndef WEASELS_UI_FIELD_OFFICE_H
#define WEASELS_UI_FIELD_OFFICE_H

#include "ui/field/controls.h"

/* False if the control opens no page in this field. No time passes while the pages are open, and
 * afterwards the run goes on, or stays paused, as it was. */
bool office_open(struct field_controls *controls, enum control opener);

#endif
