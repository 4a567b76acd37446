/* What the player does to the chosen animal, from the herd list or its card. */
#ifndef WEASELS_UI_RANCH_PAGES_DEEDS_H
#define WEASELS_UI_RANCH_PAGES_DEEDS_H

#include "ui/ranch/pages/desk.h"

/* Feeding, petting, naming, stabling, releasing or going to it, as far as the level allows. Any
 * other control does nothing. */
void deeds_do(struct desk *desk, enum control control);

void deeds_list_hints(const struct desk *desk, struct page_hints *hints);

/* Adds to the message who has gone to the stable to make room, since that news. */
void deeds_tell_who_made_room(struct desk *desk, int32_t news);

/* Appends to the text of a question what the ranch would lose with that animal. */
void deeds_warn_of_parting(const struct field *field, const struct triceratops *animal, char *text,
                           size_t size);

#endif
