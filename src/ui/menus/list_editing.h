/* The keys by which a level list leads to the editor. */
#ifndef WEASELS_UI_MENUS_LIST_EDITING_H
#define WEASELS_UI_MENUS_LIST_EDITING_H

#include "ui/app/app.h"
#include "ui/menus/campaign.h"
#include "ui/widgets/strip.h"

void list_editing_press(struct app *app, const struct campaign *campaign, int32_t chosen,
                        uint32_t key);
void list_editing_hint(const struct campaign *campaign, int32_t chosen, struct strip *foot);

/* What stands in for the list of the player's own levels while there are none. */
void list_editing_invite(const struct app *app, const struct campaign *campaign,
                         struct cells *cells);

#endif
