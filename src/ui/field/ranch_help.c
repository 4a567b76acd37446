#include "ui/field/ranch_help.h"

static const enum control home_controls[] = {
    CONTROL_NEXT, CONTROL_FLIP,  CONTROL_PET,  CONTROL_PAIR, CONTROL_CARD, CONTROL_LOOK,
    CONTROL_SWAP, CONTROL_CYCLE, CONTROL_BOOK, CONTROL_LEFT, CONTROL_GRAB, CONTROL_TOOL_1,
    CONTROL_ACT,  CONTROL_TAKE,  CONTROL_HAND, CONTROL_NONE,
};

static const struct help_sheet home_sheet = {
    "your ranch", home_controls,
    "Visit once or twice a day. Pet everyone, feed the hungry, and fill the nests: two that are "
    "grown, full and paired leave an egg, which hatches while you are away. Press {pair} twice on "
    "one animal to unpair it. Weasels raid only while you are here.\n\n"
    "Mouse: point at an animal to choose it, click for its card, and right-click to pet. Drag a "
    "fruit onto it to feed it, or another animal to pair them.",
    .is_for_home = true};

static const enum control puzzle_controls[] = {
    CONTROL_NEXT, CONTROL_GRAB, CONTROL_PET,      CONTROL_PAIR,   CONTROL_CARD,
    CONTROL_BOOK, CONTROL_LEFT, CONTROL_FAR_LEFT, CONTROL_TOOL_1, CONTROL_ACT,
    CONTROL_FLIP, CONTROL_TAKE, CONTROL_HAND,     CONTROL_NONE,
};

static const struct help_sheet puzzle_sheet = {
    "a ranch", puzzle_controls,
    "Two that are grown, full and not sad will court, and leave an egg. Fruit that you drop on an "
    "animal is its own: {grab} picks one up, {next} finds who eats it, and {grab} gives it. {pair} "
    "on one and then on another makes them court only each other. If a level rations fruit, lifts "
    "or pairs, the top row counts what is left.\n\n"
    "Mouse: drag fruit and animals, click for a card, and right-click to pet.",
    .is_for_home = false};

const struct help_sheet *ranch_help(const struct field_level *level)
{
    if (field_level_is_home(level))
        return &home_sheet;
    return level->tended ? &puzzle_sheet : NULL;
}
