/* The JSON Lines that `weasels verify --json` prints. */
#ifndef WEASELS_CLI_SUBCOMMANDS_VERIFY_JSON_H
#define WEASELS_CLI_SUBCOMMANDS_VERIFY_JSON_H

#include "cli/subcommands/judge.h"

/* `file` is the level's within its pack, or NULL. */
void verify_json_print(const char *level, const char *file, const struct judgement *judgement);

void verify_json_sum_up(const struct verify_tally *tally);

#endif
