#include "term/device/capabilities.h"

#include <langinfo.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "base/text.h"

/* Last, since term.h makes a macro of every capability's name. */
#include <curses.h>
#include <term.h>

#define MOUSE_OFF "\033[?1006l\033[?1003l\033[?1002l\033[?1000l"
#define PASTE_BRACKETS_OFF "\033[?2004l"
#define WHOLE_SCREEN_SCROLLS "\033[r"
/* It clears first, since screen and mosh have no alternate screen to leave. */
#define XTERM_RESTORE "\033[m\033[H\033[J\033[?1049l\033[m\033[?25h"

static bool is_set(const char *variable)
{
    const char *value = getenv(variable);
    return value && *value;
}

/* "C" and a forwarded locale that is not installed say nothing about the terminal. */
static bool choose_utf8_locale(void)
{
    const char *locale = setlocale(LC_CTYPE, "");
    bool says_nothing = !locale || strcmp(locale, "C") == 0 || strcmp(locale, "POSIX") == 0;
    if (says_nothing && !setlocale(LC_CTYPE, "C.UTF-8"))
        setlocale(LC_CTYPE, "en_US.UTF-8");
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

static bool load_entry(struct capabilities *capabilities, const char *name)
{
    int error;
    if (!name || !*name || strlen(name) >= sizeof capabilities->name ||
        setupterm(name, STDOUT_FILENO, &error) != OK)
        return false;
    /* A direct-colour entry would take palette numbers for shades of blue. */
    if (max_colors > 256) {
        del_curterm(cur_term);
        return false;
    }
    snprintf(capabilities->name, sizeof capabilities->name, "%s", name);
    return true;
}

static bool is_xterm_compatible(const char *name)
{
    static const char *const families[] = {"xterm", "tmux",    "screen",  "alacritty", "foot",
                                           "kitty", "wezterm", "konsole", "vte",       "gnome",
                                           "st-",   "mintty",  "iTerm",   "contour",   "ghostty"};
    for (size_t i = 0; i < COUNT_OF(families); i++)
        if (strncmp(name, families[i], strlen(families[i])) == 0)
            return true;
    return false;
}

static enum colour_depth find_depth(void)
{
    if (is_set("NO_COLOR") || max_colors < 8 || max_pairs < 64)
        return COLOURS_NONE;
    if (max_colors < 16 || max_pairs < 256)
        return COLOURS_8;
    return max_colors < 256 ? COLOURS_16 : COLOURS_256;
}

static enum colour_depth fewer_colours(enum colour_depth a, enum colour_depth b)
{
    return a > b ? a : b;
}

/* Leaves out requests for delays, such as "$<5>". */
static void add_to_restore(struct capabilities *capabilities, const char *capability)
{
    while (capability && *capability) {
        const char *delay = strstr(capability, "$<");
        int length = (int)(delay ? (size_t)(delay - capability) : strlen(capability));
        text_append(capabilities->restore, sizeof capabilities->restore, "%.*s", length,
                    capability);
        const char *end = delay ? strchr(delay, '>') : NULL;
        capability = end ? end + 1 : NULL;
    }
}

static void compose_restore(struct capabilities *capabilities)
{
    if (capabilities->ansi)
        add_to_restore(capabilities, MOUSE_OFF PASTE_BRACKETS_OFF WHOLE_SCREEN_SCROLLS);
    if (capabilities->backend == BACKEND_TICKIT) {
        add_to_restore(capabilities, XTERM_RESTORE);
        return;
    }
    /* Leaving the alternate screen may bring back a pen and cursor that curses saved, so they are
     * reset after that as well. */
    const char *steps[] = {exit_attribute_mode, orig_pair, clear_screen, exit_ca_mode,
                           exit_attribute_mode, orig_pair, cursor_normal};
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        add_to_restore(capabilities, steps[i]);
}

static void read_entry(struct capabilities *capabilities, const struct terminal_options *options)
{
    bool wants_tickit = options->backend == BACKEND_TICKIT ||
                        (options->backend == BACKEND_AUTO && capabilities->remote);
    bool tickit = wants_tickit && is_xterm_compatible(capabilities->name);
    capabilities->backend = tickit ? BACKEND_TICKIT : BACKEND_CURSES;
    capabilities->ansi = strncmp(cursor_address, "\033[", 2) == 0;
    capabilities->erases_in_colour = back_color_erase;
    capabilities->may_be_gnu_screen = back_color_erase && is_xterm_compatible(capabilities->name);
    capabilities->display.colours = fewer_colours(options->colours, find_depth());
    capabilities->display.pans_cheaply = tickit;
    compose_restore(capabilities);
}

bool capabilities_detect(struct capabilities *capabilities, const struct terminal_options *options,
                         char *problem, size_t problem_size)
{
    *capabilities = (struct capabilities){.remote = is_set("SSH_CONNECTION")};
    capabilities->display.ascii = !choose_utf8_locale() || options->ascii;
    if (!load_entry(capabilities, getenv("TERM")) && !load_entry(capabilities, "xterm-256color")) {
        snprintf(problem, problem_size, "terminfo describes neither TERM nor xterm-256color");
        return false;
    }
    bool usable = cursor_address != NULL;
    if (usable) {
        read_entry(capabilities, options);
    } else {
        snprintf(problem, problem_size,
                 "a terminal of type %s cannot move its cursor; set TERM to one that can, such as "
                 "xterm-256color",
                 capabilities->name);
        text_disarm(problem);
    }
    del_curterm(cur_term);
    if (is_set("STY") && capabilities->erases_in_colour)
        capabilities_adapt_to_gnu_screen(capabilities);
    return usable;
}

void capabilities_adapt_to_gnu_screen(struct capabilities *capabilities)
{
    capabilities->erases_in_colour = capabilities->may_be_gnu_screen = false;
    /* Curses believes its entry, so it needs a truer one. */
    if (load_entry(capabilities, "screen.xterm-256color") ||
        load_entry(capabilities, "screen-256color"))
        del_curterm(cur_term);
}
