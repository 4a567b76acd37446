/* Drives the editor with no terminal. */
#ifndef WEASELS_TESTS_UI_EDIT_EDITING_H
#define WEASELS_TESTS_UI_EDIT_EDITING_H

#include "ui/driver.h"
#include "ui/edit/screen/editor_screen.h"

#define EDITED "data/weasels/levels/test.level"

/* At 80x24 it is shown at 1:2, so the cell at column C and row R is at 2C, 4(R - 1). */
#define FIELD_HEAD                                                                                 \
    "; mine\n[level]\nsize = 160 84\ngoal = kill 1\nskills = none\n\n"                             \
    "[scenery]\nrect = 0, 60, 160, 4 wood ; the pier\n"
#define FIELD_OBJECTS "\n[objects]\nweasel = 10 59 right\nexit   = 150 59   ; home\n"
#define FIELD_STOCK "\n[tools]\nmine = 1\n"
#define FIELD FIELD_HEAD FIELD_OBJECTS FIELD_STOCK

extern struct driver *driver;
extern struct editor *edited;

/* A fixture. */
void editing_set_up(void);
void editing_tear_down(void);

/* Makes the text the player's level "own/test", unless it is NULL, and edits that. */
void edit(const char *text);

/* Each character is a key: \r, \t, \033 and \023 are Enter, Tab, Escape and Ctrl-S. The runs then
 * come to their ends. */
void keys(const char *typed);

void drag(struct point from, struct point to);

#define assert_text(wanted) ck_assert_str_eq(*editor_text(edited), wanted)
#define assert_text_has(part) assert_contains(*editor_text(edited), part)

/* NULL stands for no file. */
void assert_on_disk(const char *name, const char *wanted);

#endif
