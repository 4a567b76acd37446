/* An arcade in the scratch folder, whose game has two small levels. */
#ifndef WEASELS_TESTS_ARCADE_SAMPLE_ARCADE_H
#define WEASELS_TESTS_ARCADE_SAMPLE_ARCADE_H

#include "arcade/arcade.h"
#include "arcade/records/accounts.h"
#include "ui/driver.h"
#include "ui/levels.h"

#define FIRST_LEVEL "fields/first"
#define SECOND_LEVEL "fields/second"

/* Writes the levels, which are both FLAME_LEVEL, and a host.ini with these lines. It has no cap on
 * memory unless they give one, since ASan could not run under it. */
void sample_arcade_write(const char *host_lines);

/* The same, and opens it. */
struct arcade sample_arcade_open(const char *host_lines);

/* A new player, whose key is "key-of-NICKNAME". */
int64_t sample_player(const struct arcade *arcade, const char *nickname);

/* Another connection, which holds the lock for writing until database_end. */
struct database *sample_arcade_lock(void);

/* How many files under that folder of the scratch folder end so. */
size_t count_files(const char *folder, const char *ending);

#endif
