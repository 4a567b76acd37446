#include "support/key_modes.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "support/suite.h"

static bool opens_with(const char *output, const char *sequence)
{
    return strncmp(output, sequence, strlen(sequence)) == 0;
}

static void follow_mode(bool *is_on, const char *output, const char *mode)
{
    if (opens_with(output, mode))
        *is_on = output[strlen(mode)] == 'h';
}

void key_modes_follow(struct key_modes *modes, const char *output)
{
    struct key_stack *stack = modes->is_on_alternate ? &modes->alternate : &modes->main;
    follow_mode(&modes->is_on_alternate, output, "\033[?1049");
    follow_mode(&modes->reports_focus, output, "\033[?1004");
    if (opens_with(output, "\033[?u")) {
        text_append(modes->answers, sizeof modes->answers, "\033[?%du", key_modes_flags(modes));
    } else if (opens_with(output, "\033[<u")) {
        ck_assert_msg(stack->depth > 0, "flags were popped that were not pushed on this screen");
        stack->depth--;
    } else if (opens_with(output, "\033[>")) {
        char *end;
        int32_t flags = (int32_t)strtol(output + strlen("\033[>"), &end, 10);
        ck_assert_int_lt(stack->depth + 1, KEY_STACK_SIZE);
        if (*end == 'u')
            stack->flags[++stack->depth] = flags;
    }
}

int32_t key_modes_flags(const struct key_modes *modes)
{
    const struct key_stack *stack = modes->is_on_alternate ? &modes->alternate : &modes->main;
    return stack->flags[stack->depth];
}

bool key_modes_are_plain(const struct key_modes *modes)
{
    return modes->main.depth == 0 && modes->alternate.depth == 0 && !modes->reports_focus;
}
