#include "ui/arcade/patron.h"

#include <stdlib.h>

#include "arcade/live/visitor.h"
#include "base/array.h"
#include "base/must.h"
#include "profile/catalogue.h"
#include "ui/arcade/attendant.h"
#include "ui/menus/title.h"

static struct arcade arcade;

static struct patron {
    struct driver *driver; /* NULL in a free place */
    struct caller caller;
    struct visitor visitor;
    struct attendant attendant;
} patrons[4];

void patrons_open(void)
{
    arcade = sample_arcade_open("greeting = Mind the weasels.\n");
    catalogue_fence_own_levels(true);
}

void patrons_close(void)
{
    for (size_t i = 0; i < COUNT_OF(patrons); i++)
        if (patrons[i].driver)
            patron_leave(patrons[i].driver);
    arcade_close(&arcade);
}

struct arcade *patrons_arcade(void)
{
    return &arcade;
}

static struct patron *patron_of(const struct driver *driver)
{
    size_t i = 0;
    while (i + 1 < COUNT_OF(patrons) && patrons[i].driver != driver)
        i++;
    ck_assert_ptr_eq(patrons[i].driver, driver);
    return &patrons[i];
}

struct driver *patron_arrive(const char *key)
{
    struct patron *patron = patron_of(NULL);
    struct driver *driver = patron->driver = driver_new();
    patron->caller = (struct caller){.key = key ? must(strdup(key)) : NULL};
    ck_assert_pstr_eq(visitor_arrive(&patron->visitor, &arcade, &patron->caller), NULL);
    ck_assert_pstr_eq(visitor_sit(&patron->visitor), NULL);
    app_change_player(driver->app);
    driver->app->kiosk = true;
    driver->app->visitor = &patron->visitor;
    driver->client = attendant_client(&patron->attendant, driver->app, driver->client);
    title_open(driver->app);
    driver_settle(driver);
    return driver;
}

struct driver *patron_called(const char *nickname)
{
    char key[100];
    snprintf(key, sizeof key, "key-of-%s", nickname);
    struct driver *driver = patron_arrive(key);
    if (driver->app->visitor->is_at_door) {
        driver_type(driver, nickname);
        driver_type(driver, "\r");
    }
    return driver;
}

static void use_folders_of(const struct driver *driver)
{
    setenv("XDG_DATA_HOME", driver->app->visitor->folder, true);
}

void patron_leave(struct driver *driver)
{
    struct patron *patron = patron_of(driver);
    use_folders_of(driver);
    driver_free(driver);
    visitor_leave(&patron->visitor, "quit");
    free(patron->caller.key);
    patron->driver = NULL;
}

struct driver *as(struct driver *driver)
{
    use_folders_of(driver);
    struct patron *patron = patron_of(driver);
    patron->attendant.looks_round_at = 0;
    if (patron->visitor.judges_at)
        patron->visitor.judges_at = time(NULL);
    driver_settle(driver);
    return driver;
}

void choose(struct driver *driver, const char *label)
{
    driver_click(driver, driver_find(driver, label));
}

void open_first_level(struct driver *driver)
{
    choose(as(driver), "Fields");
    driver_type(driver, "1\r\033");
    assert_shows(driver, "PAUSED");
}

void win_with_flame(struct driver *driver)
{
    driver_type(driver, "\r=== ");
    driver_wait(driver, 3 * SECOND);
    assert_shows(driver, "You won!");
}
