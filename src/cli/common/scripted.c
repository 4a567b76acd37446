#include "cli/common/scripted.h"

#include "cli/common/report.h"
#include "ui/debugger/picture/overlays.h"

static void shoot(void *context, struct debugger *debugger, const char *path, struct reply *reply)
{
    (void)context;
    struct art *art = art_load();
    struct overlays overlays = {.art = art};
    overlays_shoot(&overlays, debugger, path, reply);
    overlays_free(&overlays);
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
