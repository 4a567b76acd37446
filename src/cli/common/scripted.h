/* What `debug --batch` and `test` share: a debugger with no screen. */
#ifndef WEASELS_CLI_COMMON_SCRIPTED_H
#define WEASELS_CLI_COMMON_SCRIPTED_H

#include "debug/batch.h"

struct debugger *scripted_debugger(const char *script, bool kiosk);

int scripted_exit_status(enum reply_status gravest);

#endif
