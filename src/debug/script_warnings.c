#include "debug/script_warnings.h"

#include <stdio.h>

#include "base/must.h"
#include "debug/travel/scan.h"

struct refusal_hunt {
    struct script_warnings *state;
    const struct script *script;
    struct problems *warnings;
};

static void tell(const struct refusal_hunt *hunt, const struct input *input, const char *cause)
{
    char text[400];
    snprintf(text, sizeof text, "'%s' at %s is refused: %s", command_format(&input->command).text,
             clock_format(input->frame).text, cause);
    if (json_object_get(hunt->state->told, text))
        return;
    json_object_set_new(hunt->state->told, text, json_true());
    problems_add(hunt->warnings, hunt->script->path, hunt->script->line_number, "warning: %s",
                 text);
}

static void notice(void *context, const struct moment *moment, const struct event *event)
{
    (void)moment;
    if (event->kind == EVENT_REFUSAL)
        tell(context, event->input, event->text);
}

/* Only the tics that have inputs need watching. */
static void try_past_inputs(struct refusal_hunt *hunt, const struct cursor *cursor)
{
    struct script_warnings *state = hunt->state;
    if (state->edition != timeline_edition(cursor->timeline))
        state->checked_tic = 0;
    state->edition = timeline_edition(cursor->timeline);
    struct input_span past =
        inputs_between(timeline_inputs(cursor->timeline), 1, cursor->now.at.frame);
    for (size_t i = 0; i < past.count; i++) {
        int32_t tic = clock_tic(past.items[i].frame);
        if (tic <= state->checked_tic)
            continue;
        scan_frames(cursor->timeline, clock_frame(tic, FRAME_FIRST), clock_frame(tic, FRAME_THIRD),
                    &(struct scanner){NULL, notice, hunt});
        state->checked_tic = tic;
    }
    cursor_restore_timeline(cursor);
}

void script_warnings_gather(struct script_warnings *state, const struct script *script,
                            const struct debugger *debugger, const struct reply *reply,
                            struct problems *warnings)
{
    if (!state->told || state->run != debugger->runs) {
        script_warnings_free(state);
        *state = (struct script_warnings){.told = must(json_object()), .run = debugger->runs};
    }
    const json_t *of_loading = json_object_get(reply->fields, "warnings");
    for (size_t i = 0; i < json_array_size(of_loading); i++)
        problems_add(warnings, script->path, script->line_number, "%s",
                     json_string_value(json_array_get(of_loading, i)));

    struct refusal_hunt hunt = {state, script, warnings};
    const char *refusal = json_string_value(json_object_get(reply->fields, "refused"));
    if (refusal) {
        struct input_span inputs = timeline_inputs(debugger->cursor.timeline);
        tell(&hunt, &inputs.items[json_integer_value(json_object_get(reply->fields, "n")) - 1],
             refusal);
    }
    if (reply->status == REPLY_MET || reply->status == REPLY_UNMET)
        try_past_inputs(&hunt, &debugger->cursor);
}

void script_warnings_free(struct script_warnings *state)
{
    json_decref(state->told);
}
