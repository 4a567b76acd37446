/* The home ranch on a driver's screen, with a calendar of the test's own. */
#ifndef WEASELS_TESTS_UI_AT_HOME_H
#define WEASELS_TESTS_UI_AT_HOME_H

#include "ui/driver.h"

/* Its calendar begins at FIRST_MORNING, and goes with its clock. One at a time. */
struct driver *driver_new_with_calendar(void);

/* Moves the calendar, and not the clock. */
void driver_skip_calendar(time_t seconds);

struct play *driver_open_home(struct driver *driver);

#endif
