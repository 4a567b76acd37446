#include "cli/common/scripted.h"

#include "cli/common/report.h"
#include "ui/debugger/xray.h"

static void shoot(void *context, const struct debugger *debugger, const char *path,
                  struct reply *reply)
{
    (void)context;
    struct art *art = art_load();
    struct xray xray = {.art = art};
    xray_shoot(&xray, debugger, path, reply);
    xray_free(&xray);
    art_free(art);
}

struct debugger *scripted_debugger(const char *script, bool kiosk)
{
    return debugger_new(
        &(struct debugger_options){.kiosk = kiosk, .script = script, .shoot = shoot});
}

int scripted_exit_status(enum reply_status gravest)
{
    if (gravest == REPLY_ERROR)
        return EXIT_BAD_INPUT;
    return gravest == REPLY_UNMET ? EXIT_FAILED_CHECK : EXIT_FINE;
}
