/* step, back, goto, continue and reverse-continue. */
#include <inttypes.h>

#include "debug/commands.h"

enum { SEEK_SLICE = 500 * FRAMES_PER_TIC };

const char *const step_unit_names[] = {"probe",      "phase",  "frame", "tic",
                                       "transition", "ending", NULL};

static void begin_search(struct debugger *debugger, struct matcher matcher, bool backward,
                         int32_t count)
{
    bool endless = debugger->options.tireless && debugger->journey.kind == JOURNEY_CONTINUE;
    debugger->journey.search = (struct search){
        .matcher = matcher,
        .from = debugger->cursor.now.at,
        .backward = backward,
        .count = count,
        .limit = backward || endless ? LAST_FRAME : SEARCH_TICS * FRAMES_PER_TIC,
        .reached = debugger->cursor.now.at,
    };
}

static void begin_seek(struct debugger *debugger, int64_t frame)
{
    frame = frame < 0 ? 0 : frame;
    debugger->journey =
        (struct journey){.kind = JOURNEY_SEEK,
                         .target = frame > LAST_FRAME ? LAST_FRAME : (frame_count)frame,
                         .search.reached = debugger->cursor.now.at};
}

static int32_t match_unit(void *context, const struct moment *moment, const struct event *event)
{
    const struct journey *journey = context;
    if (journey->unit == UNIT_PHASE)
        return event->kind == EVENT_PHASE_ENDED;
    if (journey->only.id != NOBODY && !subject_is(journey->only, moment->sim, event->entity))
        return 0;
    if (journey->unit == UNIT_ENDING)
        return event_is_ending(moment->sim, event);
    return event->kind == (journey->unit == UNIT_PROBE ? EVENT_PROBE : EVENT_TRANSITION);
}

/* From part of the way through a unit, one step either way reaches the nearer end of it. */
static int64_t frame_after_steps(struct position at, int64_t length, int64_t count, bool backward)
{
    if (backward)
        return ((at.frame + length - 1) / length - count) * length;
    frame_count finished = at.frame - (at.event != WHOLE_FRAME);
    return (finished / length + count) * length;
}

static enum step_unit parse_unit(struct words *words)
{
    static const char *const plurals[] = {"probes",      "phases",  "frames", "tics",
                                          "transitions", "endings", NULL};
    if (!words_remain(words) || words_number_follows(words))
        return UNIT_TIC;
    int32_t plural = words_optional(words, plurals);
    return (enum step_unit)(plural >= 0 ? plural : words_choice(words, "UNIT", step_unit_names));
}

static void step(struct debugger *debugger, struct words *words, bool backward)
{
    enum step_unit unit = parse_unit(words);
    bool timed = unit == UNIT_FRAME || unit == UNIT_TIC;
    bool anyones = timed || unit == UNIT_PHASE;
    int32_t count = words_number_follows(words) ? words_number(words, "N", 1, LAST_TIC) : 1;
    struct subject only = words_remain(words) && !anyones ? subject_parse(words) : NO_SUBJECT;
    if (!words_end(words))
        return;
    if (timed) {
        begin_seek(debugger,
                   frame_after_steps(debugger->cursor.now.at, unit == UNIT_TIC ? FRAMES_PER_TIC : 1,
                                     count, backward));
        return;
    }
    debugger->journey = (struct journey){.kind = JOURNEY_STEP, .unit = unit, .only = only};
    begin_search(debugger, (struct matcher){NULL, match_unit, &debugger->journey}, backward, count);
}

void act_step(struct debugger *debugger, struct words *words, struct reply *reply)
{
    (void)reply;
    step(debugger, words, false);
}

void act_back(struct debugger *debugger, struct words *words, struct reply *reply)
{
    (void)reply;
    step(debugger, words, true);
}

void act_goto(struct debugger *debugger, struct words *words, struct reply *reply)
{
    (void)reply;
    frame_count frame = 0;
    if (!clock_parse(words_word(words, "TIME"), FRAME_THIRD, &frame))
        words_fail(words, "TIME must be T or T.F, with T up to %d and F from 0 to 2, not '%.40s'",
                   LAST_TIC, words->word);
    if (words_end(words))
        begin_seek(debugger, frame);
}

static void run_to_hit(struct debugger *debugger, struct words *words, bool backward)
{
    if (!words_end(words))
        return;
    debugger->journey = (struct journey){.kind = JOURNEY_CONTINUE};
    begin_search(debugger, breakpoints_matcher(&debugger->breakpoints), backward, 1);
}

void act_continue(struct debugger *debugger, struct words *words, struct reply *reply)
{
    (void)reply;
    run_to_hit(debugger, words, false);
}

void act_reverse_continue(struct debugger *debugger, struct words *words, struct reply *reply)
{
    (void)reply;
    run_to_hit(debugger, words, true);
}

/* Up to where the run has been, keyframes make one leap cheaper than slices. */
static void advance_seek(struct journey *journey, const struct cursor *cursor)
{
    struct search *search = &journey->search;
    frame_count next = max32(cursor->furthest, search->reached.frame) + SEEK_SLICE;
    if (next < journey->target) {
        timeline_seek(cursor->timeline, next);
        search->reached = position_after(timeline_now(cursor->timeline));
        if (search->reached.frame == next)
            return;
    }
    search->reached = position_after(journey->target);
    search->state = SEARCH_FOUND;
}

/* A seek that overshoots the run stops where the outcome was settled, as `weasels run` does. */
static void arrive(struct cursor *cursor, struct position target)
{
    struct position from = cursor->now.at;
    cursor_go(cursor, target);
    struct position ending = position_after(cursor->now.sim->state->ended_at);
    if (cursor->now.at.frame < target.frame && position_precedes(from, ending) &&
        position_precedes(ending, cursor->now.at))
        cursor_go(cursor, ending);
}

static void report_hit(struct debugger *debugger, const struct match *match, struct reply *reply)
{
    const struct breakpoint *hit = breakpoints_find(&debugger->breakpoints, match->tag);
    reply_set(reply, "id", json_integer(hit->id));
    reply_say(reply, "  hit %" PRId32 ": %s", hit->id, breakpoint_format(hit).text);
    if (hit->trigger != ON_CHANGE)
        return;
    struct value value = {VALUE_NAME, 0, "gone"};
    bool present = path_read(&hit->watched, &debugger->cursor.now, &value);
    reply_set(reply, "value", present ? value_to_json(value) : json_null());
    reply_say(reply, "  %s = %s", path_format_name(&hit->watched).text, value_format(value).text);
    if (hit->watched.subject.id != NOBODY)
        debugger->focus = hit->watched.subject;
}

static void report_match(struct debugger *debugger, const struct journey *journey,
                         struct reply *reply)
{
    const struct match *match = &journey->search.found;
    if (journey->kind == JOURNEY_CONTINUE)
        report_hit(debugger, match, reply);
    if (match->happening.type) {
        reply_say(
            reply, "  %s: %s", subject_format(match->happening.who, match->happening.type).text,
            happening_format(cursor_happening(&debugger->cursor), debugger_world(debugger)).text);
        debugger->focus = match->happening.who;
    }
}

static void finish(struct debugger *debugger, struct reply *reply)
{
    static const char *const stops[] = {[SEARCH_RUNNING] = "interrupt",
                                        [SEARCH_FOUND] = "breakpoint",
                                        [SEARCH_AT_START] = "start",
                                        [SEARCH_AT_END] = "end",
                                        [SEARCH_AT_LIMIT] = "limit"};
    struct journey journey = debugger->journey;
    enum search_state state = journey.search.state;
    debugger->journey.kind = JOURNEY_NONE;
    /* A step in search of something rare does not wander off if there is none. */
    bool fruitless = journey.kind == JOURNEY_STEP && state != SEARCH_FOUND &&
                     (journey.unit >= UNIT_TRANSITION || journey.only.id != NOBODY ||
                      (journey.unit == UNIT_PROBE && state == SEARCH_AT_LIMIT));
    arrive(&debugger->cursor, fruitless ? debugger->cursor.now.at : journey.search.reached);

    const struct moment *now = &debugger->cursor.now;
    reply_say(reply, "at %s %s", clock_format(now->at.frame).text, moment_phase_name(now));
    if (journey.kind == JOURNEY_CONTINUE || state != SEARCH_FOUND)
        reply_set(reply, "stopped", json_string(stops[state]));
    if (state == SEARCH_FOUND && journey.kind != JOURNEY_SEEK)
        report_match(debugger, &journey, reply);
    if (state == SEARCH_RUNNING)
        reply_say(reply, "  interrupted");
    else if (fruitless)
        reply_say(reply, "  found no such %s", step_unit_names[journey.unit]);
    else if (state == SEARCH_AT_LIMIT)
        reply_say(reply, "  nothing stopped it in %d tics", SEARCH_TICS);
    if (sim_has_ended(now->sim))
        reply_say(reply, "  %s at %s: %s", outcome_names[now->sim->state->outcome],
                  clock_format(now->sim->state->ended_at).text, now->sim->world->verdict(now->sim));
}

void journey_advance(struct debugger *debugger, struct reply *reply)
{
    struct journey *journey = &debugger->journey;
    if (journey->kind == JOURNEY_SEEK)
        advance_seek(journey, &debugger->cursor);
    else
        search_advance(&journey->search, debugger->cursor.timeline);
    if (journey->search.state != SEARCH_RUNNING)
        finish(debugger, reply);
}

void journey_interrupt(struct debugger *debugger, struct reply *reply)
{
    if (debugger_is_busy(debugger))
        finish(debugger, reply);
}
