/* What the ranch adds to the game's screens. */
#ifndef WEASELS_UI_RANCH_RANCH_UI_H
#define WEASELS_UI_RANCH_RANCH_UI_H

#include "ui/play/play.h"
#include "worlds/field/state/field.h"

#define HOME_RANCH_LEVEL "ranch/home"

/* The card of that triceratops, or of the first if `actor` is none. False if the field has none at
 * all. The field must not change while the card is open. */
bool card_open(struct app *app, const struct field *field, int32_t actor);

/* The recipe book of the field's variants. */
void book_open(struct app *app, const struct field *field);

/* Enters in the player's book whatever has hatched in the field. */
void recipes_note(struct store *store, const struct field *field);

/* Plays the home ranch, with the herd as it was left. */
void home_ranch_open(struct app *app);

/* If the request is for the home ranch, puts the saved herd in its level and gives the keeper that
 * saves it. Otherwise gives a zeroed one. */
struct play_keeper home_ranch_keeper(struct app *app, const struct play_request *request);

/* Tells of a triceratops, fruit or egg. False for anything else. */
bool ranch_describe(struct strip *strip, const struct field *field, const struct entity *entity);

/* Tells of whoever is nearest to starving. False if nobody is near it. */
bool ranch_warning(struct strip *strip, const struct field *field);

/* Says so if two that want a mate cannot reach each other. */
void ranch_advise(struct strip *strip, const struct field *field);

#endif
