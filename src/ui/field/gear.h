/* What the player can have in hand in a field, and which number key chooses it. */
#ifndef WEASELS_UI_FIELD_GEAR_H
#define WEASELS_UI_FIELD_GEAR_H

#include "profile/controls.h"
#include "worlds/field/state/field.h"

enum gear_kind { GEAR_HAND, GEAR_POINTER, GEAR_SHOTGUN, GEAR_PLACED, GEAR_KIND_COUNT };

struct gear {
    enum gear_kind kind;
    enum tool tool; /* only for the shotgun and the tools that are placed */
};

#define BARE_HAND ((struct gear){.kind = GEAR_HAND})
#define LASER_POINTER ((struct gear){.kind = GEAR_POINTER})

struct gear_type {
    const char *name;      /* NULL if it is a tool, which has a name and a stock of its own */
    const char *act_hint;  /* what CONTROL_ACT does with it; NULL for no hint */
    const char *next_hint; /* and CONTROL_NEXT */
};

extern const struct gear_type gear_types[GEAR_KIND_COUNT];

struct gear gear_of_tool(enum tool tool);
bool gear_is_tool(struct gear gear);
bool gear_same(struct gear a, struct gear b);
const char *gear_name(struct gear gear, const struct field *field);

/* STOCK_UNLIMITED for what is no tool. */
int32_t gear_stock(struct gear gear, const struct field *field);

/* What a level offers besides the hand: at most every tool, and the pointer. */
struct gear_list {
    struct gear items[TOOL_COUNT + 1];
    int32_t count;
};

/* It never changes during a level, so a tool that can be taken up is there from the start. */
struct gear_list gear_list_of(const struct field *field);

/* The control that chooses a list's item. If the number keys run out, the rest share the last. */
enum control gear_control(int32_t index);

/* What that number key chooses; the list must be so long. A shared key steps on from `present`. */
struct gear gear_list_choose(const struct gear_list *list, int32_t number, struct gear present);

#endif
