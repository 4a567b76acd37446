#include "debug/debugger.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/must.h"
#include "debug/commands/file_name.h"
#include "debug/commands/table.h"
#include "naming/punctuation.h"

static size_t length_before_comment(const char *line)
{
    size_t length = 0;
    while (line[length]) {
        bool opens_word = length == 0 || isspace((unsigned char)line[length - 1]);
        if (opens_word && strchr("#;", line[length]))
            break;
        size_t quoted =
            opens_word || line[length] == '"' ? file_name_quoted_length(line + length) : 0;
        length += quoted ? quoted : 1;
    }
    while (length > 0 && isspace((unsigned char)line[length - 1]))
        length--;
    return length;
}

static void carry_out(struct debugger *debugger, const struct debug_command *command,
                      const char *arguments, struct reply *reply)
{
    if (command->takes_files && debugger->options.kiosk) {
        reply_fail(reply, "%s is switched off: this game is hosted, and opens no files",
                   command->name);
        return;
    }
    if (!command->works_without_run && !debugger->cursor.timeline) {
        reply_fail(reply, "%s needs a level: begin with 'load LEVEL [REPLAY]'", command->name);
        return;
    }
    char spaced[SPREAD_FACTOR * LONGEST_COMMAND + 1];
    punctuation_spread(arguments, spaced);
    struct words words;
    words_start(&words, command->takes_files ? arguments : spaced);
    command->action(debugger, &words, reply);
    if (words_failed(&words))
        reply_fail(reply, "%s (usage: %s%s%s)", words.complaint, command->name,
                   *command->arguments ? " " : "", command->arguments);
}

static void show_displays_if_moved(struct debugger *debugger, struct reply *reply)
{
    struct displays *displays = &debugger->displays;
    const struct cursor *cursor = &debugger->cursor;
    bool has_moved = !position_same(displays->shown_at, cursor->now.at) ||
                     displays->shown_edition != cursor->edition;
    if (has_moved && displays->count > 0 && !json_object_get(reply->fields, "displays"))
        displays_show(displays, &cursor->now, reply);
    displays->shown_at = cursor->now.at;
    displays->shown_edition = cursor->edition;
}

static void conclude(struct debugger *debugger, struct reply *reply)
{
    if (debugger_is_busy(debugger))
        return;
    const struct moment *now = &debugger->cursor.now;
    if (debugger->cursor.timeline)
        cursor_restore_timeline(&debugger->cursor);
    show_displays_if_moved(debugger, reply);
    if (debugger_sourced(debugger))
        reply_set(reply, "line", json_integer(debugger_sourced(debugger)->line_number));
    json_t *fields =
        must(json_pack("{si si ss}", "tic", clock_tic(now->at.frame), "frame",
                       (int)clock_part(now->at.frame), "phase", moment_phase_name(now)));
    json_object_update_new(fields, reply->fields);
    reply->fields = fields;
}

void debugger_begin(struct debugger *debugger, const char *line, struct reply *reply)
{
    reply_clear(reply);
    line += strspn(line, " \t");
    size_t length = length_before_comment(line);
    if (length == 0)
        return;
    char *bare = must(strndup(line, length));
    struct words words;
    words_start(&words, bare);
    if (length > LONGEST_COMMAND)
        words_fail(&words, "the command is too long: the limit is %d bytes", LONGEST_COMMAND);
    size_t source_count = debugger->source_count;
    const struct debug_command *command = debug_command_parse(&words);
    if (command)
        carry_out(debugger, command, words.rest, reply);
    else
        reply_fail(reply, "%s", words.complaint);
    free(bare);
    /* `source` answers when its file has been run. */
    if (debugger->source_count == source_count)
        debugger_work(debugger, reply);
}

void debugger_begin_sourced(struct debugger *debugger, struct reply *reply)
{
    struct script_file *source = &debugger->sources[debugger->source_count - 1];
    if (script_file_read_line(source)) {
        debugger_begin(debugger, source->line, reply);
        return;
    }
    reply_clear(reply);
    if (source->fault)
        reply_fail(reply, "%s cannot be read: %s", source->path, source->fault);
    else
        reply_say(reply, "Ran %s.", source->path);
    script_file_close(source);
    debugger->source_count--;
    conclude(debugger, reply);
}

void debugger_work(struct debugger *debugger, struct reply *reply)
{
    struct task *task = debugger->task;
    if (task && task->type->advance(task, debugger, reply))
        debugger_end_task(debugger);
    conclude(debugger, reply);
}

void debugger_interrupt(struct debugger *debugger, struct reply *reply)
{
    if (debugger->task)
        debugger->task->type->interrupt(debugger->task, debugger, reply);
    debugger_end_task(debugger);
    conclude(debugger, reply);
}

void debugger_finish(struct debugger *debugger, struct reply *reply)
{
    while (debugger_is_busy(debugger))
        debugger_work(debugger, reply);
}

void debugger_run(struct debugger *debugger, const char *line, struct reply *reply)
{
    debugger_begin(debugger, line, reply);
    debugger_finish(debugger, reply);
}
