/* Something that a demo claims will happen, in any world. */
#ifndef WEASELS_UI_GUIDE_BOOK_CUE_H
#define WEASELS_UI_GUIDE_BOOK_CUE_H

#include "sim/sim.h"
#include "text/words.h"

struct guide_cue {
    enum {
        CUE_TIC,   /* tic N */
        CUE_TILE,  /* tile X Y NAME */
        CUE_WORLD, /* world ATTRIBUTE N */
        CUE_PLACE, /* at X Y KIND */
        CUE_EVENT, /* how the event's name begins */
    } form;
    struct short_text name;
    struct point place;
    int32_t number;
};

/* Takes all the words; their complaint says what is wrong. */
struct guide_cue guide_cue_parse(struct words *words);

/* "weasel gap", "weight it became scenery", "egg comes", "mine goes", "player take", "refused".
 * Empty for the events that are of no account, such as probes. */
struct short_text guide_event_name(const struct sim *sim, const struct event *event);

/* A cue is met by an event of that name, or else by the state. */
bool guide_cue_is_event(const struct guide_cue *cue, const char *event_name);
bool guide_cue_holds(const struct guide_cue *cue, const struct sim *sim);

#endif
