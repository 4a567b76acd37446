#include "arcade/live/visit_log.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void visit_log_add(const struct arcade *arcade, const struct presence *visitor, const char *ending)
{
    char line[512];
    struct tm arrival;
    gmtime_r(&visitor->arrived_at, &arrival);
    strftime(line, sizeof line, "%Y-%m-%dT%H:%M:%SZ", &arrival);
    text_append(
        line, sizeof line, " from=%s player=%" PRId64 " nickname=\"%s\" seconds=%" PRId64 " %.200s",
        visitor->address[0] ? visitor->address : "-", visitor->account.id,
        visitor->account.nickname.text, (int64_t)(visitor->seen_at - visitor->arrived_at), ending);
    text_disarm(line);
    text_append(line, sizeof line, "\n");

    char *path = arcade_path(arcade, "visits.log");
    int log = open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    free(path);
    if (log < 0)
        return;
    /* In one piece, so that two visitors' lines do not mix. */
    (void)!write(log, line, strlen(line));
    close(log);
}
