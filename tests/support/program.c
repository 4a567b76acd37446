#include "support/program.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "support/suite.h"
#include "text/paths.h"

int program_run(const char *arguments, char *output, size_t size)
{
    char *line = path_format("cd '%s' && XDG_DATA_HOME=$PWD '" BUILD_DIR "/weasels' %s 2>&1",
                             scratch_path(""), arguments);
    FILE *pipe = popen(line, "r");
    free(line);
    ck_assert_ptr_nonnull(pipe);
    size_t length = fread(output, 1, size, pipe);
    ck_assert_uint_lt(length, size);
    output[length] = '\0';
    int status = pclose(pipe);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}
