#include "lookup/program_path.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "text/paths.h"

static char *resolve_program(const char *path)
{
    struct stat status;
    bool runs = stat(path, &status) == 0 && S_ISREG(status.st_mode) && access(path, X_OK) == 0;
    return runs ? realpath(path, NULL) : NULL;
}

char *program_path_of(const char *command, const char *search_path)
{
    if (strchr(command, '/'))
        return resolve_program(command);
    char *found = NULL;
    for (const char *folder = search_path; folder && !found;) {
        int length = (int)strcspn(folder, ":");
        /* An empty entry stands for the current folder. */
        char *path = path_format("%.*s%s%s", length, folder, length ? "/" : "", command);
        found = path ? resolve_program(path) : NULL;
        free(path);
        folder = folder[length] ? folder + length + 1 : NULL;
    }
    return found;
}

char *program_path(void)
{
    static const char landmark = 0;
    char *path = realpath("/proc/self/exe", NULL);
    /* Without /proc, the loader knows the file, or at least the command that started it. */
    Dl_info loaded;
    if (!path && dladdr(&landmark, &loaded) && loaded.dli_fname)
        path = program_path_of(loaded.dli_fname, getenv("PATH"));
    return path;
}
