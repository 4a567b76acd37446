#include "ui/at_home.h"

#include "profile/catalogue.h"
#include "support/visits.h"
#include "ui/play/screen/play_screen.h"

/* A calendar takes no context. */
static const struct driver *timekeeper;
static time_t skipped;

static time_t read_calendar(time_t *unused) /* NOLINT(readability-non-const-parameter) */
{
    (void)unused;
    return FIRST_MORNING + skipped + timekeeper->now / SECOND;
}

struct driver *driver_new_with_calendar(void)
{
    struct driver *driver = driver_new();
    driver->app->read_calendar = read_calendar;
    timekeeper = driver;
    skipped = 0;
    return driver;
}

void driver_skip_calendar(time_t seconds)
{
    skipped += seconds;
}

struct play *driver_open_home(struct driver *driver)
{
    struct level *level =
        catalogue_load(SOURCE_DIR "/levels/ranch/home.level", &(struct problems){0});
    struct play *play =
        play_open(driver->app, &(struct play_request){.level = level, .name = HOME_RANCH_LEVEL});
    driver_settle(driver);
    return play;
}
