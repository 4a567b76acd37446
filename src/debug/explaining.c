/* why, history and blame. Each replays the past, so that nothing has to be stored about it. */
#include <inttypes.h>
#include <string.h>

#include "debug/commands.h"
#include "debug/scan.h"
#include "debug/turning_point.h"

/* An ending comes with the transitions that led up to it, from this far back. */
enum { LEAD_UP_COUNT = 4, LEAD_UP_FRAMES = 1500 * FRAMES_PER_TIC };

struct dossier {
    struct subject subject;
    struct position until;
    bool only_turning_points;
    struct journal journal;
};

static void file_event(void *context, const struct moment *moment, const struct event *event)
{
    struct dossier *dossier = context;
    bool turns = event->kind == EVENT_TRANSITION || event->kind == EVENT_CREATED ||
                 event->kind == EVENT_REMOVED;
    if ((turns || !dossier->only_turning_points) &&
        subject_is(dossier->subject, moment->sim, event->entity) &&
        !position_precedes(dossier->until, moment->at))
        journal_add(&dossier->journal, moment, event);
}

static struct journal gather(struct timeline *timeline, frame_count first, struct dossier dossier)
{
    scan_frames(timeline, first, dossier.until.frame,
                &(struct scanner){NULL, file_event, &dossier});
    return dossier.journal;
}

static json_t *transition_to_json(const struct happening *happening)
{
    const struct machine *machine = happening->type->machine;
    const struct edge *edge = happening->transition.edge;
    return json_pack("{ss ss ss so}", "from", machine->states[happening->transition.from], "to",
                     machine->states[edge->to], "cause", machine->causes[edge->cause].name, "at",
                     time_to_json(happening->at.frame));
}

static void say_dated(struct reply *reply, const struct happening *happening,
                      const struct world *world)
{
    reply_say(reply, "  %8s  %s", clock_format(happening->at.frame).text,
              happening_format(happening, world).text);
}

static struct subject parse_subject_or_focus(const struct debugger *debugger, struct words *words)
{
    bool given = words_remain(words) || debugger->focus.id == NOBODY;
    struct subject subject = given ? subject_parse(words) : debugger->focus;
    words_end(words);
    return subject;
}

static void fail_stranger(const struct debugger *debugger, struct subject subject,
                          struct reply *reply)
{
    reply_fail(reply, "there has been no %s up to %s", subject_format(subject, NULL).text,
               clock_format(debugger->cursor.now.at.frame).text);
}

/* All that the entity saw and did in that frame before its turning point, in order. */
static void cite_evidence(struct debugger *debugger, const struct happening *turn,
                          struct reply *reply)
{
    const struct world *world = debugger_world(debugger);
    struct journal evidence = gather(debugger->cursor.timeline, turn->at.frame,
                                     (struct dossier){.subject = turn->who, .until = turn->at});
    for (size_t i = 0; i + 1 < evidence.count; i++) {
        const struct happening *item = &evidence.items[i];
        if (item->kind == EVENT_PROBE)
            json_array_append_new(json_object_get(reply->fields, "probes"),
                                  probe_to_json(item, world));
        if (item->kind == EVENT_FACT)
            json_array_append_new(json_object_get(reply->fields, "facts"), json_string(item->text));
        const char *label = item->kind == EVENT_PROBE ? "probe" : "then";
        reply_say(reply, "  %-5s %s", item->kind == EVENT_FACT ? "fact" : label,
                  happening_format(item, world).text);
    }
    journal_free(&evidence);
}

static void say_lead_up(struct debugger *debugger, const struct happening *ending,
                        struct reply *reply)
{
    frame_count frame = ending->at.frame;
    struct journal past =
        gather(debugger->cursor.timeline, max32(1, frame - LEAD_UP_FRAMES),
               (struct dossier){ending->who, position_after(frame - 1), true, {0}});
    if (past.count > 0)
        reply_say(reply, "  Leading up to it:");
    for (size_t i = past.count > LEAD_UP_COUNT ? past.count - LEAD_UP_COUNT : 0; i < past.count;
         i++)
        say_dated(reply, &past.items[i], debugger_world(debugger));
    journal_free(&past);
}

static json_t *turning_point_to_json(const struct happening *turn)
{
    const char *state = turn->type->machine->states[turn->state];
    if (turn->kind == EVENT_TRANSITION)
        return transition_to_json(turn);
    if (turn->kind == EVENT_REMOVED)
        return json_pack("{ss ss ss so}", "from", state, "to", "gone", "cause", "removed", "at",
                         time_to_json(turn->at.frame));
    return json_pack("{sn ss ss so}", "from", "to", state, "cause", "created", "at",
                     time_to_json(turn->at.frame));
}

bool explain(struct debugger *debugger, struct subject subject, struct reply *reply)
{
    const struct moment *now = &debugger->cursor.now;
    const struct entity *entity = subject_find(subject, now->sim);
    struct match match =
        turning_point_find(debugger->cursor.timeline, subject, now->at, LAST_FRAME);
    struct happening turn = match.happening;
    if (!match.tag && !entity)
        return false;
    if (!match.tag)
        turn = happening_of(&(struct moment){now->sim, position_after(0), NULL},
                            &(struct event){.kind = EVENT_CREATED, .entity = entity});

    struct happening_text sentence = turning_point_sentence(&turn);
    reply->fields = turning_point_to_json(&turn);
    reply_set(reply, "probes", json_array());
    reply_set(reply, "facts", json_array());
    reply_set(reply, "text", json_string(sentence.text));
    reply_say(reply, "%s", sentence.text);
    cite_evidence(debugger, &turn, reply);
    if (!entity || state_is_final(turn.type->machine, turn.state))
        say_lead_up(debugger, &turn, reply);
    return true;
}

void act_why(struct debugger *debugger, struct words *words, struct reply *reply)
{
    struct subject subject = parse_subject_or_focus(debugger, words);
    if (words_failed(words))
        return;
    if (explain(debugger, subject, reply))
        debugger->focus = subject;
    else
        fail_stranger(debugger, subject, reply);
}

void act_history(struct debugger *debugger, struct words *words, struct reply *reply)
{
    struct subject subject = parse_subject_or_focus(debugger, words);
    if (words_failed(words))
        return;
    const struct moment *now = &debugger->cursor.now;
    struct journal past =
        gather(debugger->cursor.timeline, 1, (struct dossier){subject, now->at, true, {0}});
    json_t *transitions = json_array();
    reply_say(reply, "The history of %s:", subject_format(subject, NULL).text);
    for (size_t i = 0; i < past.count; i++) {
        if (past.items[i].kind == EVENT_TRANSITION)
            json_array_append_new(transitions, transition_to_json(&past.items[i]));
        say_dated(reply, &past.items[i], now->sim->world);
    }
    reply_set(reply, "transitions", transitions);
    if (past.count == 0 && subject_find(subject, now->sim))
        reply_say(reply, "  no transitions yet");
    else if (past.count == 0)
        fail_stranger(debugger, subject, reply);
    journal_free(&past);
}

struct spot {
    struct point point;
    const char *terrain;
};

static void look_at_spot(void *context, const struct moment *moment)
{
    struct spot *spot = context;
    spot->terrain = moment->sim->world->terrain_at(moment->sim, spot->point);
}

static int32_t match_change(void *context, const struct moment *moment, const struct event *event)
{
    struct spot *spot = context;
    if (event->kind != EVENT_EDIT || !box_contains(event->edited, spot->point))
        return 0;
    const char *before = spot->terrain;
    look_at_spot(spot, moment);
    return strcmp(before, spot->terrain) != 0;
}

void act_blame(struct debugger *debugger, struct words *words, struct reply *reply)
{
    const struct moment *now = &debugger->cursor.now;
    struct spot spot = {0};
    spot.point.x = words_number(words, "X", 0, now->sim->level->width - 1);
    spot.point.y = words_number(words, "Y", 0, now->sim->level->height - 1);
    if (!words_end(words))
        return;
    struct match match =
        search_latest(debugger->cursor.timeline,
                      (struct matcher){look_at_spot, match_change, &spot}, now->at, LAST_FRAME);
    const struct happening *edit = &match.happening;
    look_at_spot(&spot, now);
    if (edit->type)
        reply_set(reply, family_names[edit->who.family], json_integer(edit->who.id));
    reply_set(reply, "at", match.tag ? time_to_json(edit->at.frame) : json_null());
    reply_set(reply, "value", json_string(spot.terrain));

    char cause[160] = "";
    if (!match.tag)
        text_append(cause, sizeof cause, "as it has been from the start");
    else
        text_append(cause, sizeof cause, "changed at %s by %s", clock_format(edit->at.frame).text,
                    edit->type ? subject_format(edit->who, edit->type).text : "the level itself");
    if (edit->type)
        text_append(cause, sizeof cause, ", while %s", edit->type->machine->states[edit->state]);
    reply_say(reply, "%" PRId32 ",%" PRId32 " is %s, %s.", spot.point.x, spot.point.y, spot.terrain,
              cause);
}
