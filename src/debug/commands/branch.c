/* branch, switch, branches and ghost. */
#include "base/must.h"
#include "debug/commands/actions.h"
#include "debug/engine/edit_task.h"
#include "debug/engine/forecast.h"

static void enter(struct debugger *debugger, struct branch *branch, struct reply *reply)
{
    branches_enter(&debugger->branches, branch);
    edit_task_start(debugger, (struct edit_sequel){0});
    reply_set(reply, "branch", json_string(branch->name.text));
}

void act_branch(struct debugger *debugger, struct words *words, struct reply *reply)
{
    struct branches *branches = &debugger->branches;
    struct label name = label_parse(words);
    if (!words_end(words))
        return;
    branches_catch_up(branches, debugger->cursor.timeline);
    if (branches_find(branches, name.text)) {
        reply_fail(reply, "there is a branch '%s' already; 'switch' goes to it", name.text);
    } else if (branches->count == MOST_BRANCHES) {
        reply_fail(reply, "there can be at most %d branches", MOST_BRANCHES);
    } else {
        reply_say(reply, "Going on in '%s', a copy of '%s'.", name.text,
                  branches->current->name.text);
        enter(debugger, branches_add(branches, name), reply);
    }
}

void act_switch(struct debugger *debugger, struct words *words, struct reply *reply)
{
    struct branches *branches = &debugger->branches;
    bool is_named = words_remain(words);
    struct label name = is_named ? label_parse(words) : (struct label){""};
    if (!words_end(words))
        return;
    struct branch *branch = is_named ? branches_find(branches, name.text) : branches->previous;
    if (branch) {
        branches_catch_up(branches, debugger->cursor.timeline);
        debugger->cursor.giving &= branch == branches->current;
        reply_say(reply, "Switched to '%s'.", branch->name.text);
        enter(debugger, branch, reply);
    } else if (is_named) {
        reply_fail(reply, "there is no branch '%s'; 'branches' lists them", name.text);
    } else {
        reply_fail(reply, "there is no other branch yet; 'branch NAME' makes one");
    }
}

/* It runs each branch in turn, for its result. */
struct listing_task {
    struct task task;
    size_t listed;
    struct forecast forecast;
};

static void list_branch(const struct branches *branches, const struct branch *branch,
                        const struct forecast *forecast, struct reply *reply)
{
    const char *sign = branch == branches->previous ? "-" : " ";
    reply_say(reply, "  %s %-12s inputs: %-4zu %s", branch == branches->current ? "*" : sign,
              branch->name.text, branch->log.inputs.count, forecast_format(forecast).text);
    json_array_append_new(
        json_object_get(reply->fields, "branches"),
        json_pack("{ss sb sb sI so}", "name", branch->name.text, "current",
                  branch == branches->current, "previous", branch == branches->previous, "inputs",
                  (json_int_t)branch->log.inputs.count, "result", forecast_to_json(forecast)));
}

static bool advance(struct task *task, struct debugger *debugger, struct reply *reply)
{
    struct listing_task *listing = (struct listing_task *)task;
    const struct branch *branch = &debugger->branches.items[listing->listed];
    if (!listing->forecast.sim) {
        struct sim *start = must(sim_start(debugger->cursor.now.sim->level));
        listing->forecast = forecast_open(start, input_list_span(&branch->log.inputs));
        sim_free(start);
    }
    bool is_known = forecast_advance(&listing->forecast);
    task->reached = listing->forecast.sim->state->frame;
    if (is_known) {
        list_branch(&debugger->branches, branch, &listing->forecast, reply);
        forecast_close(&listing->forecast);
        listing->listed++;
    }
    return listing->listed == debugger->branches.count;
}

static void interrupt(struct task *task, struct debugger *debugger, struct reply *reply)
{
    size_t left = debugger->branches.count - ((struct listing_task *)task)->listed;
    task_say_interrupted(reply, "  interrupted, with %zu still to list", left);
}

static void close_listing(struct task *task)
{
    forecast_close(&((struct listing_task *)task)->forecast);
}

void act_branches(struct debugger *debugger, struct words *words, struct reply *reply)
{
    static const struct task_type type = {"Running each", advance, interrupt, close_listing};
    if (!words_end(words))
        return;
    branches_catch_up(&debugger->branches, debugger->cursor.timeline);
    debugger_start_task(debugger, &type, sizeof(struct listing_task));
    reply_set(reply, "branches", json_array());
    reply_say(reply, "The branches (* current, - previous):");
}

void act_ghost(struct debugger *debugger, struct words *words, struct reply *reply)
{
    static const char *const switches[] = {[false] = "off", [true] = "on", NULL};
    bool is_shown = words_remain(words) ? words_choice(words, "the switch", switches) != 0
                                        : !debugger->ghost.is_shown;
    const struct branch *previous = debugger->branches.previous;
    if (!words_end(words))
        return;
    debugger->ghost.is_shown = is_shown;
    reply_set(reply, "ghost", json_boolean(is_shown));
    if (!is_shown)
        reply_say(reply, "The ghost is hidden.");
    else if (previous)
        reply_say(reply, "The ghost shows the previous branch, now '%s'.", previous->name.text);
    else
        reply_say(reply, "The ghost will show the previous branch; 'branch NAME' makes one.");
}
