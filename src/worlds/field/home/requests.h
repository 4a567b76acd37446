/* The board on which neighbours ask for particular animals. */
#ifndef WEASELS_WORLDS_FIELD_HOME_REQUESTS_H
#define WEASELS_WORLDS_FIELD_HOME_REQUESTS_H

#include "worlds/field/level/verbs.h"
#include "worlds/field/state/field.h"

/* Of the right variant and trait, though it may not yet be fit to go. */
bool request_suits(const struct field *field, const struct request *request,
                   const struct triceratops *animal);

/* Why one that suits cannot go yet, or NULL. */
const char *request_refusal(const struct request *request, const struct triceratops *animal);

/* One that is well loved fetches more. */
int32_t request_payment(const struct request *request, const struct triceratops *animal);

void requests_pass_time(struct field *field, int32_t seconds);

const char *requests_deliver(struct field *field, struct field_order order, int32_t tic);

#endif
