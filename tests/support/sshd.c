#include "support/sshd.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

enum { PAUSE_MS = 20 };

static void pass_on_output(const struct sshd *sshd)
{
    char bytes[1024];
    poll(&(struct pollfd){sshd->job.master, POLLIN, 0}, 1, PAUSE_MS);
    for (ssize_t size; (size = read(sshd->job.master, bytes, sizeof bytes)) > 0;)
        fwrite(bytes, 1, (size_t)size, stderr);
}

bool sshd_start(struct sshd *sshd, const char *program, const char *folder, int32_t players)
{
    char keys[16];
    snprintf(keys, sizeof keys, "%d", players);
    snprintf(sshd->config, sizeof sshd->config, "%s/ssh_config", folder);
    const char *script = SOURCE_DIR "/scripts/private-sshd";
    const char *const command[] = {script, program, folder, keys, NULL};
    if (!job_start(&sshd->job, (struct job_options){command, .home = folder, .size = {80, 24}}))
        return false;
    while (access(sshd->config, F_OK) != 0 && job_state(&sshd->job) != JOB_ENDED)
        pass_on_output(sshd);
    pass_on_output(sshd);
    return job_state(&sshd->job) != JOB_ENDED;
}

void sshd_stop(struct sshd *sshd)
{
    job_signal(&sshd->job, SIGTERM);
    while (job_state(&sshd->job) != JOB_ENDED)
        pass_on_output(sshd);
    job_end(&sshd->job);
}
