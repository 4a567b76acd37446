/* Stands between the terminal and the app in an arcade. It shows the other visitors what is on
 * screen, takes in what they do, and ends a visit that is idle. */
#ifndef WEASELS_UI_ARCADE_ATTENDANT_H
#define WEASELS_UI_ARCADE_ATTENDANT_H

#include "ui/app/app.h"

struct attendant {
    struct app *app; /* it has a visitor */
    struct client client;
    int64_t touched_at, looks_round_at;
    bool is_warned, is_idle;
};

/* `client` leads to the app. The attendant must outlast the result. */
struct client attendant_client(struct attendant *attendant, struct app *app, struct client client);

#endif
