/* Inside the real tmux, GNU screen and mosh, each of which is a terminal of its own. */
#include <stdio.h>
#include <stdlib.h>

#include "base/array.h"
#include "term/fixture.h"

/* Each script runs "$@" in the relay, and keeps its files in the test's home. No server outlives
 * the test. */
#define IN_SCREEN                                                                                  \
    "echo autodetach off >~/screenrc; mkdir -m 700 ~/sockets;"                                     \
    "SCREENDIR=~/sockets exec screen -c ~/screenrc "
static const struct relay {
    const char *program, *script;
} relays[] = {
    {"tmux", "printf 'set -g status off\\nset -g destroy-unattached on\\n' >~/tmux.conf;"
             "exec tmux -S ~/socket -f ~/tmux.conf new-session \"$@\""},
    {"screen", IN_SCREEN "env TERM=screen-256color \"$@\""},
    {"screen", IN_SCREEN "env TERM=xterm-256color \"$@\""},
    /* As after ssh or sudo, where nothing says that screen is there. */
    {"screen", IN_SCREEN "env -u STY TERM=xterm-256color \"$@\""},
    {"mosh-server",
     "set -- $(MOSH_SERVER_NETWORK_TMOUT=30 mosh-server new -i 127.0.0.1 -c 256 -- \"$@\" 2>&1 |"
     "         sed -n 's/^MOSH CONNECT //p');"
     "MOSH_KEY=$2 MOSH_PREDICTION_DISPLAY=never exec mosh-client 127.0.0.1 $1"},
};

static const struct relay *relay_of(int loop)
{
    return &relays[loop / BACKEND_COUNT];
}

/* After the demo comes a prompt, which waits for a line. */
static struct pty *start_inside(int loop)
{
    return demo_start(
        (struct pty_options){.command = PTY_LIST("sh", "-c", relay_of(loop)->script, "relay", "sh",
                                                 "-c", "\"$0\" $1; printf 'prompt>'; read -r line",
                                                 demo_path, backend_name(loop % BACKEND_COUNT))});
}

static void leave_demo(struct pty *pty)
{
    pty_type(pty, "q");
    pty_wait_for(pty, "prompt>");
}

static void leave_relay(struct pty *pty)
{
    pty_type(pty, "\r");
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    pty_free(pty);
}

static bool looks_like(struct pty *pty, void *other)
{
    return demo_count_differences(pty, other) == 0;
}

START_TEST(it_looks_as_it_does_outside)
{
    static const uint32_t keys[] = {PRESS_RIGHT, PRESS_DOWN, PRESS_LEFT, PRESS_UP};
    struct pty *outside = demo_start_plainly(_i % BACKEND_COUNT);
    struct pty *inside = start_inside(_i);
    ck_assert(pty_shows(inside, backend_name(_i % BACKEND_COUNT)));
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        char event[16];
        snprintf(event, sizeof event, "#%zu key", i + 1);
        pty_press(outside, keys[i]);
        pty_press(inside, keys[i]);
        pty_wait_for(outside, event);
        pty_wait_until(inside, looks_like, outside);
    }
    pty_click(inside, (struct point){7, 8});
    pty_wait_for(inside, "#6 release 0 at 7,8.");
    pty_quit(outside);
    leave_demo(inside);
    leave_relay(inside);
}
END_TEST

static bool shows_only_the_prompt(struct pty *pty, void *context)
{
    (void)context;
    struct point size = emulator_size(pty_screen(pty));
    size_t marked = 0;
    for (int32_t i = 0; i < size.x * size.y; i++) {
        struct emulated_cell cell =
            emulator_cell(pty_screen(pty), (struct point){i % size.x, i / size.x});
        marked += cell.glyph != ' ' || cell.bg != EMULATOR_DEFAULT_COLOUR;
    }
    return marked == strlen("prompt>");
}

START_TEST(the_prompt_comes_back_on_a_clean_screen)
{
    struct pty *pty = start_inside(_i);
    leave_demo(pty);
    pty_wait_until(pty, shows_only_the_prompt, NULL);
    leave_relay(pty);
}
END_TEST

START_TEST(a_paste_arrives_as_text)
{
    struct pty *pty = start_inside(_i);
    /* Debian's screen 4 passes the mode on, but that is a patch. */
    if (pty_brackets_pastes(pty) || strcmp(relay_of(_i)->program, "screen") != 0) {
        pty_paste(pty, "a quick\003 note");
        pty_wait_for(pty, "pasted a quick note.");
    }
    leave_demo(pty);
    leave_relay(pty);
}
END_TEST

static bool is_installed(const char *program)
{
    char command[64];
    snprintf(command, sizeof command, "command -v %s >/dev/null", program);
    return system(command) == 0;
}

void add_tests(struct suite *suite)
{
    for (int i = 0; i < (int)COUNT_OF(relays); i++) {
        int first = i * BACKEND_COUNT;
        if (!is_installed(relays[i].program)) {
            printf("Skipping the tests inside %s, which is not installed.\n", relays[i].program);
            continue;
        }
        add_loop_test(suite, it_looks_as_it_does_outside, first, first + BACKEND_COUNT);
        add_loop_test(suite, the_prompt_comes_back_on_a_clean_screen, first, first + BACKEND_COUNT);
        add_loop_test(suite, a_paste_arrives_as_text, first, first + BACKEND_COUNT);
    }
}
