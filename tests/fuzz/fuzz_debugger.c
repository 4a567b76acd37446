/* Feeds lines to the debugger and to its completion. The first byte chooses the world. */
#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "debug/completion.h"

/* A command that runs for longer is interrupted, as a player would interrupt it. */
enum { MOST_SLICES = 3, MOST_LINES = 16 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void try_line(struct debugger *debugger, const char *line)
{
    struct completion completion;
    completion_find(debugger, line, &completion);
    struct reply reply = {0};
    debugger_begin(debugger, line, &reply);
    for (int32_t i = 0; i < MOST_SLICES && debugger_is_busy(debugger); i++)
        debugger_work(debugger, &reply);
    if (debugger_is_busy(debugger))
        debugger_interrupt(debugger, &reply);
    for (const char *text = reply_text(&reply); *text;) {
        uint32_t character = text_next(&text);
        if (character != '\n' && text_is_control(character))
            abort();
    }
    if (reply.status == REPLY_ERROR && !json_object_get(reply.fields, "error"))
        abort();
    reply_clear(&reply);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0)
        return 0;
    struct problems problems = {0};
    struct loaded_run run;
    const char *level = data[0] % 2 ? SOURCE_DIR "/tests/debug/levels/burrow.level"
                                    : SOURCE_DIR "/tests/debug/levels/menagerie.level";
    if (!loaded_run_open(&run, level, NULL, NULL, &problems))
        abort();
    /* As a kiosk, so that no file is touched. */
    struct debugger *debugger = debugger_new(&(struct debugger_options){.kiosk = true});
    debugger_adopt(debugger, run);

    char *text = must(strndup((const char *)data + 1, size - 1));
    char *rest;
    char *line = strtok_r(text, "\n", &rest);
    for (int32_t i = 0; i < MOST_LINES && line; i++, line = strtok_r(NULL, "\n", &rest))
        try_line(debugger, line);
    free(text);
    debugger_free(debugger);
    return 0;
}
