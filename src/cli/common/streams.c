#include "cli/common/streams.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/common/report.h"

void streams_reserve(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

bool streams_finish(void)
{
    bool lost_earlier = ferror(stdout);
    if (fclose(stdout) != 0) {
        cli_fail("cannot write the output: %s", strerror(errno));
        return false;
    }
    if (lost_earlier)
        cli_fail("cannot write the output");
    return !lost_earlier;
}
