#include "arcade/arcade.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/must.h"
#include "lookup/folders.h"
#include "profile/catalogue.h"
#include "profile/store.h"

#define DATABASE_FILE "arcade.db"

bool arcade_is_in(const char *folder)
{
    char *path = must(path_format("%s/" DATABASE_FILE, folder));
    /* One that may not be looked for is for arcade_open to report. */
    bool is_there = access(path, F_OK) == 0 || errno == EACCES;
    free(path);
    return is_there;
}

char *arcade_path(const struct arcade *arcade, const char *format, ...)
{
    char name[PATH_MAX] = "";
    va_list arguments;
    va_start(arguments, format);
    text_append_list(name, sizeof name, format, arguments);
    va_end(arguments);
    return must(path_format("%s/%s", arcade->folder, name));
}

char *arcade_player_folder(const struct arcade *arcade, int64_t id)
{
    return arcade_path(arcade, "players/%" PRId64, id);
}

bool arcade_shares_level(const char *name)
{
    return name && !catalogue_name_is_own(name) && strcmp(name, HOME_RANCH_LEVEL) != 0;
}

static bool find_folder(struct arcade *arcade, const char *folder, struct problems *problems)
{
    char *within = must(path_format("%s/.", folder));
    arcade->folder = *folder && folders_make(within, NULL) ? realpath(within, NULL) : NULL;
    free(within);
    struct stat status;
    if (!arcade->folder || stat(arcade->folder, &status) != 0)
        problems_add(problems, folder, 0, "cannot be an arcade's folder: %s",
                     strerror(*folder ? errno : ENOENT));
    else if (status.st_uid != geteuid())
        /* Whatever root made there, the arcade's own account could not use. */
        problems_add(problems, folder, 0, "it belongs to another account; run this as that one");
    else
        return true;
    free(arcade->folder);
    arcade->folder = NULL;
    return false;
}

static bool write_rules(void *rules, FILE *out)
{
    house_rules_write(rules, out);
    return true;
}

static bool load_rules(struct arcade *arcade, struct problems *problems)
{
    char *path = arcade_path(arcade, "host.ini");
    size_t before = problems->count;
    if (path_stamp(path)) {
        struct document *document = document_load(path, USUAL_FILE_MIB, problems);
        if (document)
            house_rules_read(&arcade->rules, document);
        document_free(document);
    } else {
        file_replace_with(path, write_rules, &arcade->rules);
    }
    free(path);
    return problems->count == before;
}

/* The hosting account's own levels and packs are no part of the arcade. */
static void share_packs(const struct arcade *arcade)
{
    char *packs = arcade_path(arcade, "packs");
    char *nobody = arcade_path(arcade, "players/nobody");
    must_succeed(setenv(PACKS_VARIABLE, packs, 1) == 0 && setenv("XDG_DATA_HOME", nobody, 1) == 0);
    free(nobody);
    free(packs);
}

bool arcade_open(struct arcade *arcade, const char *folder, struct problems *problems)
{
    *arcade = (struct arcade){.rules = house_rules_usual()};
    umask(S_IRWXG | S_IRWXO);
    if (!find_folder(arcade, folder, problems))
        return false;
    share_packs(arcade);
    /* The first visitors may come together, and only one is to make the files. */
    char *path = arcade_path(arcade, DATABASE_FILE);
    int lock = store_lock_folder(arcade->folder);
    if (load_rules(arcade, problems))
        arcade->database = database_open(path, problems);
    if (lock >= 0)
        close(lock);
    free(path);
    return arcade->database != NULL;
}

void arcade_close(struct arcade *arcade)
{
    database_close(arcade->database);
    free(arcade->folder);
}
