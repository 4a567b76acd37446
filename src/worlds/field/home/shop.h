/* What coins buy: land, trees and tools. */
#ifndef WEASELS_WORLDS_FIELD_HOME_SHOP_H
#define WEASELS_WORLDS_FIELD_HOME_SHOP_H

#include "worlds/field/level/verbs.h"
#include "worlds/field/state/field.h"

/* 0 if it is not for sale. A tree costs more for each of its kind that stands already. */
int32_t shop_price(const struct field *field, enum ware ware);

/* Why it cannot be bought now, or NULL. */
const char *shop_refusal(const struct field *field, enum ware ware);

int32_t shop_count_trees(const struct field *field, enum fruit_kind kind);

const char *shop_buy(struct field *field, struct field_order order, int32_t tic);

#endif
