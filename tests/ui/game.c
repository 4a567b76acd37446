#include "ui/game.h"

#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#include "ui/levels.h"

const char *const backend_options[2] = {"--backend=curses", "--backend=tickit"};

struct pty *game_start(struct pty_options options)
{
    static const char level[] = "data/weasels/levels/test.level";
    char data[PATH_MAX], config[PATH_MAX];
    snprintf(data, sizeof data, "XDG_DATA_HOME=%s", scratch_path("data"));
    snprintf(config, sizeof config, "XDG_CONFIG_HOME=%s", scratch_path("config"));
    if (access(scratch_path(level), F_OK) != 0)
        put_file(level, FLAME_LEVEL);
    options.environment = PTY_LIST(data, config);
    return pty_start(options);
}

struct wanted {
    const char *name, *text;
};

static bool file_has(struct pty *pty, void *context)
{
    (void)pty;
    const struct wanted *wanted = context;
    char *text = get_file(wanted->name);
    bool has = text && strstr(text, wanted->text);
    free(text);
    return has;
}

void game_wait_for_file(struct pty *pty, const char *name, const char *text)
{
    pty_wait_until(pty, file_has, &(struct wanted){name, text});
}

void assert_file_has(const char *name, const char *text)
{
    ck_assert_msg(file_has(NULL, &(struct wanted){name, text}), "%s does not hold \"%s\"", name,
                  text);
}
