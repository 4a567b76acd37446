#include "ui/play/hud.h"

#include "base/array.h"
#include "ui/widgets/menu.h"
#include "ui/widgets/panel.h"

enum { BANNER_WIDTH = 100, BANNER_SIZE = 2048, ROWS_FOR_FRAMES = 30, BARE_MARGINS = 2 };

/* In pixels of the canvas: a thing this near a banner counts as hidden by it. */
enum { CLEARANCE = 2 };

void play_hint(const struct play *play, struct strip *strip, enum control control,
               const char *label)
{
    menu_hint(play->screen.app, strip, control, label);
}

static bool covers(const struct play *play, struct box box, struct box picture)
{
    struct box canvas = {box.left, 2 * (box.top - viewport_area(play).top), box.width,
                         2 * box.height};
    return !box_is_empty(
        box_overlap(box_grown(canvas, 0, CLEARANCE), camera_box_to_canvas(&play->camera, picture)));
}

static int32_t count_hidden(const struct play *play, struct box box, enum family family)
{
    struct roster roster = play->level->world->roster(play_sim(play), family);
    int32_t count = 0;
    for (size_t i = 0; i < roster.count; i++) {
        const struct entity *entity = roster_at(roster, i);
        count += !entity->removed && covers(play, box, viewport_body(play, entity));
    }
    return count;
}

/* Actors do not count, or the banner would jump about as they moved. */
static int32_t banner_cost(const struct play *play, struct box banner)
{
    bool hides_focus = covers(play, banner, box_around(play->mode->focus(play->controls), 1, 1));
    return hides_focus ? INT32_MAX : count_hidden(play, banner, FAMILY_OBJECT);
}

static struct box place_banner(const struct play *play, int32_t width, int32_t height)
{
    struct box area = viewport_area(play);
    struct box top = box_centred(area, width, height);
    top.top = area.top;
    struct box foot = top;
    foot.top += area.height - foot.height;
    return banner_cost(play, foot) < banner_cost(play, top) ? foot : top;
}

struct box hud_clear_of_actors(const struct play *play, struct box box)
{
    struct box area = viewport_area(play);
    const int32_t tops[] = {area.top, area.top + area.height - box.height};
    for (size_t i = 0; box.height <= area.height && i < COUNT_OF(tops); i++) {
        struct box moved = {box.left, tops[i], box.width, box.height};
        if (count_hidden(play, moved, FAMILY_ACTOR) < count_hidden(play, box, FAMILY_ACTOR))
            box = moved;
    }
    return box;
}

struct box hud_banner(const struct play *play, struct cells *cells, const char *title,
                      struct pen pen, const char *text)
{
    struct box area = viewport_area(play);
    bool framed = area.height >= ROWS_FOR_FRAMES;
    char expanded[BANNER_SIZE], words[BANNER_SIZE] = "";
    bindings_expand(&play->screen.app->settings.bindings, text, expanded, sizeof expanded);
    if (title && !framed)
        text_append(words, sizeof words, "%s: ", title);
    text_append(words, sizeof words, "%s", expanded);

    int32_t margins = framed ? PANEL_EXTRA_WIDTH : BARE_MARGINS;
    int32_t widest = max32(cells_text_width(words), title ? cells_text_width(title) + 2 : 0);
    int32_t width = min32(widest + margins, min32(area.width, BANNER_WIDTH));
    struct box box = place_banner(
        play, width, paragraph_rows(words, width - margins) + framed * PANEL_EXTRA_HEIGHT);
    if (framed) {
        paragraph_centre(cells, panel_paint(cells, box, title), pen, words);
    } else {
        cells_fill(cells, box, PEN_CHIP(COLOUR_PAPER));
        paragraph_centre(cells, box_grown(box, -margins / 2, 0), PEN_CHIP(COLOUR_PAPER), words);
    }
    return box;
}

static void paint_introduction(const struct play *play, struct cells *cells)
{
    char briefing[BANNER_SIZE];
    if (level_briefing(play->level, briefing, sizeof briefing))
        text_append(briefing, sizeof briefing, " {pause} starts; {hint} gives a hint.");
    struct box box = hud_banner(play, cells, play->level->title, PEN_TEXT,
                                briefing[0] ? briefing : "Press {pause} to start.");
    hotspots_add(&play->screen.app->hotspots, box, PRESS_ESCAPE);
}

static bool shows_replay(const struct play *play)
{
    frame_count next = timeline_now(play->timeline) + 1;
    return play->borrowed ||
           (play_is_replaying(play) &&
            inputs_between(timeline_inputs(play->timeline), next + 1, LAST_FRAME).count > 0);
}

static void paint_state(const struct play *play, struct strip *strip)
{
    enum outcome outcome = play_sim(play)->state->outcome;
    int32_t from = strip->left;
    if (outcome == OUTCOME_WON)
        strip_text(strip, PEN_CHIP(COLOUR_GOOD), "  WON   ");
    else if (outcome != OUTCOME_PLAYING)
        strip_text(strip, PEN_CHIP(COLOUR_BAD), outcome == OUTCOME_LOST ? "  LOST  " : " STUCK  ");
    else if (play->pace.paused)
        strip_text(strip, PEN_CHOSEN, " PAUSED ");
    else if (shows_replay(play))
        strip_text(strip, PEN_CHIP(COLOUR_COOL), " REPLAY ");
    else
        strip_text(strip, (struct pen){COLOUR_GOOD, COLOUR_RAISED, 0}, " ▸ PLAY ");
    strip_link(strip, from, PRESS_CONTROL + CONTROL_PAUSE);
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
    play_hint(play, strip, CONTROL_PAUSE, pause_label(play));
}

static struct strip blank_row(struct play *play, struct cells *cells, int32_t row, int32_t indent)
{
    cells_fill(cells, (struct box){0, row, cells->columns, 1}, PEN_TEXT);
    return (struct strip){cells, &play->screen.app->hotspots, row, indent, cells->columns - 1};
}

void hud_paint(struct play *play, struct cells *cells)
{
    struct hud hud = {blank_row(play, cells, 0, 0), blank_row(play, cells, cells->rows - 2, 0),
                      blank_row(play, cells, cells->rows - 1, 1)};
    paint_state(play, &hud.status);
    begin_hints(play, &hud.hints);
    play->mode->paint_hud(play->controls, &hud);
    add_shared_hints(play, &hud.hints);
    if (strip_room(&hud.status) > cells_text_width(play->level->title) + 2)
        strip_right(&hud.status, PEN_QUIET, "%s  ", play->level->title);

    if (play->watch.problems.count)
        hud_banner(play, cells, "Not reloaded", PEN_BAD, problems_first(&play->watch.problems));
    else if (!play->introduced)
        paint_introduction(play, cells);
}
