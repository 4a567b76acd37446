/* The title screen's panel in an arcade: its greeting, its doors, and who is playing. */
#ifndef WEASELS_UI_MENUS_LOBBY_H
#define WEASELS_UI_MENUS_LOBBY_H

#include "arcade/live/presence.h"
#include "ui/app/menu.h"
#include "ui/menus/campaign.h"

enum { LOBBY_WIDTH = 42 };

struct lobby {
    struct app *app; /* it has a visitor */
    struct campaign made_here;
    bool has_choice; /* and not the title's own menu */
    struct menu menu;
    struct seat_name chosen_seat; /* which the choice stays on as others come and go */
};

/* Reads the arcade's own campaign again. Start the lobby zeroed, but for its app. */
void lobby_read(struct lobby *lobby);
void lobby_close(struct lobby *lobby);

/* Says whether it has taken the event. */
bool lobby_handle(struct lobby *lobby, const struct input_event *event);

/* The rows that it would like, at that width. */
int32_t lobby_height(const struct lobby *lobby, int32_t width);
void lobby_paint(struct lobby *lobby, struct cells *cells, struct box box,
                 const struct progress *progress);

/* What the chosen row is for. */
const char *lobby_about(const struct lobby *lobby);

#endif
