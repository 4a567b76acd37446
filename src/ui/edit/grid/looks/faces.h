/* For tables of swatch faces, and the faces that both worlds have. */
#ifndef WEASELS_UI_EDIT_GRID_LOOKS_FACES_H
#define WEASELS_UI_EDIT_GRID_LOOKS_FACES_H

#include "base/table.h"
#include "ui/edit/grid/looks/look.h"
#include "view/cc2/glyphs/colours.h"

/* clang-format off */
#define AS_GROUND(glyphs, letters, ink, paper) {L##glyphs, letters, ink, paper, true}
#define AS_TILE(glyphs, letters, ink, paper) {L##glyphs, letters, ink, paper, false}
/* clang-format on */
#define ON_FLOOR(glyphs, letters, ink) AS_TILE(glyphs, letters, ink, INK_FLOOR)
#define ON_ANY(glyphs, letters, ink) AS_TILE(glyphs, letters, ink, 0)
#define AS_ACTOR(letters, paper) AS_TILE(letters, letters, INK_BLACK, paper)

#define SWATCH_FLOOR AS_GROUND("  ", ". ", INK_SLATE, INK_FLOOR)
#define SWATCH_WATER AS_GROUND("~ ", "~~", INK_AZURE, INK_SEA)
#define SWATCH_FIRE AS_TILE("▲▴", "**", INK_GOLD, INK_BLOOD)
#define SWATCH_DIRT AS_GROUND("∴ ", ",,", INK_BRASS, INK_EARTH)
#define SWATCH_TURTLE AS_TILE("◖◗", "tt", INK_GREEN, INK_SEA)
#define SWATCH_EXIT AS_TILE("EX", "EX", INK_BLACK, INK_TEAL)
#define SWATCH_ICE AS_GROUND("╱ ", "__", INK_FROST, INK_ICE)
#define SWATCH_ICE_UL AS_TILE("▛▀", "F ", INK_NAVY, INK_ICE)
#define SWATCH_ICE_UR AS_TILE("▀▜", " 7", INK_NAVY, INK_ICE)
#define SWATCH_ICE_DL AS_TILE("▙▄", "L ", INK_NAVY, INK_ICE)
#define SWATCH_ICE_DR AS_TILE("▄▟", " J", INK_NAVY, INK_ICE)
#define SWATCH_FORCE(glyphs, letters) AS_TILE(glyphs, letters, INK_TEAL, INK_PINE)
#define SWATCH_BLUE_WALL AS_TILE("┳┻", "BB", INK_NAVY, INK_ROYAL)
#define SWATCH_FALSE_BLUE_WALL AS_TILE("░░", "bb", INK_BLUE, INK_NAVY)
#define SWATCH_SWITCH_OFF AS_TILE("○0", "s0", INK_SILVER, INK_WINE)
#define SWATCH_SWITCH_ON AS_TILE("●1", "s1", INK_GREEN, INK_FOREST)
#define SWATCH_BLOCK AS_TILE("[]", "[]", INK_EARTH, INK_TAN)
#define SWATCH_ICE_BLOCK AS_TILE("[]", "{}", INK_ROYAL, INK_FROST)

#endif
