/* Visitors to the sample arcade, each with a driver, and all in the test's one process. */
#ifndef WEASELS_TESTS_UI_ARCADE_PATRON_H
#define WEASELS_TESTS_UI_ARCADE_PATRON_H

#include "arcade/sample_arcade.h"

/* A fixture. */
void patrons_open(void);
void patrons_close(void);

struct arcade *patrons_arcade(void);

/* At the title screen, or at the question of a nickname. With a NULL key, a guest. */
struct driver *patron_arrive(const char *key);

/* With the key "key-of-NICKNAME", which is given that nickname if it is new. */
struct driver *patron_called(const char *nickname);

void patron_leave(struct driver *driver);

/* Makes the process's folders theirs, and lets them look round. Call it before each turn. */
struct driver *as(struct driver *driver);

void choose(struct driver *driver, const char *label);

/* From the title screen to the first level, with its briefing put away. */
void open_first_level(struct driver *driver);

/* From there, or from any FLAME_LEVEL, to the result. */
void win_with_flame(struct driver *driver);

#endif
