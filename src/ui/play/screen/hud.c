#include "ui/play/screen/hud.h"

#include "arcade/live/visitor.h"
#include "base/array.h"
#include "base/table.h"
#include "ui/play/run/banner.h"

static struct box paint_introduction(const struct play *play, struct cells *cells)
{
    const struct bindings *bindings = &play->screen.app->settings.bindings;
    char briefing[BANNER_SIZE];
    if (level_briefing(play->mode, play->level, briefing, sizeof briefing))
        text_append(briefing, sizeof briefing, " {pause} starts%s.",
                    bindings_has_key(bindings, CONTROL_HINT) ? "; {hint} gives a hint" : "");
    const char *text = briefing[0] ? briefing : "Press {pause} to start.";
    struct box box = play->mode->is_tiled
                         ? banner_paint_beside(play, cells, play->level->title, text)
                         : banner_paint(play, cells, play->level->title, PEN_TEXT, text);
    hotspots_add(&play->screen.app->hotspots, box, PRESS_ESCAPE);
    return box;
}

static bool shows_replay(const struct play *play)
{
    frame_count next = timeline_now(play->timeline) + 1;
    return play->from_replay ||
           (play_is_replaying(play) &&
            inputs_between(timeline_inputs(play->timeline), next + 1, LAST_FRAME).count > 0);
}

TABLE_BEGIN(endings);
static const struct {
    const char *label;
    uint8_t colour;
} endings[] = {
    [ROW(OUTCOME_PLAYING)] = {0},
    [ROW(OUTCOME_WON)] = {"  WON   ", COLOUR_GOOD},
    [ROW(OUTCOME_LOST)] = {"  LOST  ", COLOUR_BAD},
    [ROW(OUTCOME_STUCK)] = {" STUCK  ", COLOUR_BAD},
};
TABLE_END(endings, OUTCOME_COUNT);

static void paint_state(const struct play *play, struct strip *strip)
{
    enum outcome outcome = play_sim(play)->state->outcome;
    int32_t from = strip->left;
    if (outcome != OUTCOME_PLAYING)
        strip_text(strip, PEN_CHIP(endings[outcome].colour), "%s", endings[outcome].label);
    else if (play->pace.paused)
        strip_text(strip, PEN_CHOSEN, " PAUSED ");
    else if (shows_replay(play))
        strip_text(strip, PEN_CHIP(COLOUR_COOL), play->is_live ? "  LIVE  " : " REPLAY ");
    else
        strip_text(strip, (struct pen){COLOUR_GOOD, COLOUR_RAISED, 0}, " ▸ PLAY ");
    strip_link(strip, from, control_as_key(CONTROL_PAUSE));
    if (play->pace.speed != 0)
        strip_text(strip, PEN_KEY, " %s×", pace_speed_name(&play->pace));
    strip_text(strip, PEN_TEXT, " ");
}

static const char *pause_label(const struct play *play)
{
    if (sim_is_over(play_sim(play)))
        return "result";
    if (!play->pace.paused)
        return "pause";
    if (shows_replay(play))
        return "replay";
    return timeline_now(play->timeline) == 0 ? "start" : "go on";
}

static void add_shared_hints(const struct play *play, struct strip *strip)
{
    static const struct {
        enum control control;
        const char *label;
    } hints[] = {
        {CONTROL_UNDO, "undo"},       {CONTROL_BACK_SECOND, "rewind"}, {CONTROL_FASTER, "faster"},
        {CONTROL_SLOWER, "slower"},   {CONTROL_ZOOM, "zoom"},          {CONTROL_HINT, "hint"},
        {CONTROL_RESTART, "restart"}, {CONTROL_DEBUG, "debug"},        {CONTROL_LEAVE, "leave"},
    };
    for (size_t i = 0; i < COUNT_OF(hints); i++)
        play_hint(play, strip, hints[i].control, hints[i].label);
}

static void paint_arcade_note(const struct play *play, struct strip *strip)
{
    const struct visitor *visitor = play->screen.app->visitor;
    if (!contest_is_held(play) || play->from_replay)
        return;
    if (visitor->watchers > 0)
        strip_right(strip, PEN_COOL, "  %d watching  ", visitor->watchers);
    if (play->contest.is_helped)
        strip_right(strip, PEN_BAD, "  unranked  ");
}

/* Help keeps its place at the right, whatever else is crowded out. */
static void begin_hints(const struct play *play, struct strip *strip)
{
    if (play->message.text[0]) {
        strip_text(strip, play->message.tone == TONE_BAD ? PEN_BAD : PEN_STRONG, "%s",
                   play->message.text);
        strip->right = strip->left;
        return;
    }
    struct key_name key = bindings_name(&play->screen.app->settings.bindings, CONTROL_HELP);
    struct strip corner = *strip;
    corner.left = strip->right - cells_text_width(key.text) - cells_text_width(" help");
    play_hint(play, &corner, CONTROL_HELP, "help");
    strip->right -= cells_text_width(key.text) + cells_text_width("   help");
    paint_arcade_note(play, strip);
    play_hint(play, strip, CONTROL_PAUSE, pause_label(play));
    if (skipping_is_offered(play))
        play_hint(play, strip, CONTROL_SKIP, "skip scene");
}

static struct strip blank_row(struct play *play, struct cells *cells, int32_t row, int32_t indent)
{
    cells_fill(cells, (struct box){0, row, cells->columns, 1}, PEN_TEXT);
    return (struct strip){cells, &play->screen.app->hotspots, row, indent, cells->columns - 1};
}

/* Where there is room: above the picture, or else below it. */
static void paint_title(const struct play *play, struct hud *hud)
{
    const char *title = play->level->title;
    if (strip_room(&hud->status) > cells_text_width(title) + 2)
        strip_right(&hud->status, PEN_QUIET, "%s  ", title);
    else if (!play->mode->is_tiled && strip_room(&hud->tools) > cells_text_width(title) + 2)
        strip_right(&hud->tools, PEN_QUIET, "%s", title);
}

void hud_paint(struct play *play, struct cells *cells)
{
    struct hud hud = {blank_row(play, cells, 0, 0), blank_row(play, cells, cells->rows - 2, 0),
                      blank_row(play, cells, cells->rows - 1, 1)};
    paint_state(play, &hud.status);
    begin_hints(play, &hud.hints);
    play->mode->paint_hud(play->controls, &hud);
    add_shared_hints(play, &hud.hints);
    paint_title(play, &hud);

    struct box taken = {0};
    if (play->watch.problems.count)
        taken = banner_paint(play, cells, "Not reloaded", PEN_BAD,
                             problems_first(&play->watch.problems));
    else if (!play->introduced && !play->mode->stage)
        taken = paint_introduction(play, cells);
    if (play->mode->paint_speech)
        play->mode->paint_speech(play->controls, cells, taken);
}
