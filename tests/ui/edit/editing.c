#include "ui/edit/editing.h"

#include <stdlib.h>

struct driver *driver;
struct editor *edited;

void editing_set_up(void)
{
    driver = driver_new();
}

void editing_tear_down(void)
{
    driver_free(driver);
}

void edit(const char *text)
{
    if (text)
        put_file(EDITED, text);
    ck_assert(store_make_folders(scratch_path(EDITED)));
    struct problems problems = {0};
    edited = editor_open(driver->app, scratch_path(EDITED), TEMPLATE_FIELD, &problems);
    ck_assert_msg(edited, "%s", problems_first(&problems));
    driver_settle(driver);
    keys("");
}

void keys(const char *typed)
{
    driver_type(driver, typed);
    driver_wait(driver, MILLISECOND);
}

void drag(struct point from, struct point to)
{
    driver_mouse(driver, INPUT_MOUSE_PRESS, MOUSE_LEFT, from);
    driver_mouse(driver, INPUT_MOUSE_DRAG, MOUSE_LEFT, to);
    driver_mouse(driver, INPUT_MOUSE_RELEASE, MOUSE_LEFT, to);
}

void assert_on_disk(const char *name, const char *wanted)
{
    char *text = get_file(name);
    ck_assert_pstr_eq(text, wanted);
    free(text);
}
