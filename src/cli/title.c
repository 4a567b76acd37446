/* weasels, with no command. */
#include "ui/menus/title.h"
#include "cli/front.h"

int command_title(const struct options *options)
{
    struct app *app = front_start(options);
    title_open(app);
    return front_run(app, options);
}
