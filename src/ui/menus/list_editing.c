#include "ui/menus/list_editing.h"

#include <stdlib.h>

#include "lookup/catalogue_files.h"
#include "ui/edit/screen/starting.h"
#include "ui/widgets/panel.h"

enum { INVITATION_WIDTH = 60, INVITATION_HEIGHT = 9 };

void list_editing_press(struct app *app, const struct campaign *campaign, int32_t chosen,
                        uint32_t key)
{
    bool lists_own = !campaign_path(campaign);
    const char *name = campaign->count ? campaign->levels[chosen].name : NULL;
    if (key == 'n' && lists_own)
        edit_new_level(app);
    else if (key == 'c' && lists_own)
        edit_copy_of_any(app);
    else if (key == 'e' && name)
        (catalogue_name_is_own(name) ? edit_own_level : edit_copy_of)(app, name);
}

void list_editing_hint(const struct campaign *campaign, int32_t chosen, struct strip *foot)
{
    if (campaign->count > 0)
        strip_hint(foot, "e",
                   catalogue_name_is_own(campaign->levels[chosen].name) ? "edit" : "edit a copy",
                   'e');
    if (!campaign_path(campaign)) {
        strip_hint(foot, "n", "new", 'n');
        strip_hint(foot, "c", "copy any level", 'c');
    }
}

void list_editing_invite(const struct app *app, const struct campaign *campaign,
                         struct cells *cells)
{
    char *folder = store_path(&app->store, STORE_DATA, "levels");
    char text[1024] =
        "There are no levels here yet. Press n to make one, or c to start from a copy of any.\n\n";
    if (app->visitor)
        text_append(text, sizeof text, "They are yours alone, until you publish one.");
    else
        text_append(text, sizeof text,
                    "They are kept in %s, where you can put .level and .c2m files too.",
                    folder ? folder : "$XDG_DATA_HOME/weasels/levels");
    struct box box = box_centred(cells_bounds(cells), INVITATION_WIDTH, INVITATION_HEIGHT);
    paragraph_paint(cells, panel_paint(cells, box, campaign->title), PEN_TEXT, text);
    free(folder);
}
