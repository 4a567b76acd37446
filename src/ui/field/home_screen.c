#include "ui/field/home_screen.h"

#include "ui/field/home_hud.h"
#include "ui/field/raid_screen.h"
#include "ui/field/targets.h"
#include "ui/field/tending.h"
#include "ui/play/run/banner.h"
#include "ui/ranch/home.h"
#include "ui/ranch/news/counsel.h"
#include "ui/widgets/panel.h"
#include "worlds/field/home/raids.h"

/* A picture with fewer rows has none to spare for mere advice. */
enum { ROWS_FOR_ADVICE = 14 };

/* The pair run off to lay it, and a newcomer should see it hatch. */
static void show_first_egg(struct field_controls *controls)
{
    const struct field *field = controls->preview;
    bool is_first = controls->eggs_laid == 0 && field->home->eggs_laid == 1;
    controls->eggs_laid = field->home->eggs_laid;
    if (!is_first || field_held(field) || tending_suitor(controls) ||
        controls->gear.kind != GEAR_HAND)
        return;
    for (int32_t i = 0; i < field_object_count(field); i++) {
        if (object_kind(&field->objects[i]) != KIND_EGG)
            continue;
        controls->target = target_of(field, &field->objects[i].entity);
        controls->tracking = true;
        controls->play->viewport.mouse_leads = false;
    }
}

void home_screen_begin(struct field_controls *controls)
{
    enum { OVERHEAD = 6 };
    const struct field *field = field_of(play_sim(controls->play));
    if (!field->home)
        return;
    crier_begin(&controls->crier, field);
    controls->eggs_laid = field->home->eggs_laid;
    for (int32_t i = field_actor_count(field); i-- > 0;) {
        const struct triceratops *animal = field_animal_on_show(field, i);
        if (animal)
            controls_put_cursor(controls,
                                (struct point){actor_at(&animal->actor).x,
                                               actor_body(&animal->actor).top - OVERHEAD});
    }
    /* The advice takes the place of a briefing, which would be read at every visit. */
    controls->play->introduced = true;
}

int64_t home_screen_keep_up(struct field_controls *controls)
{
    struct play *play = controls->play;
    if (!controls->preview->home || home_ranch_is_taken(play))
        return CLIENT_NEVER;
    /* Otherwise the last picture's preview is fresh enough, and saves copying the field. */
    if (controls->news_edition != timeline_edition(play->timeline) || play->pace.paused)
        controls_update_preview(controls);
    controls->news_edition = timeline_edition(play->timeline);

    const struct field *field = controls->preview;
    raid_screen_keep_up(controls);
    show_first_egg(controls);
    return crier_keep_up(&controls->crier, play, field);
}

static struct outset outset_of(const struct field_controls *controls)
{
    return (struct outset){tending_chosen(controls),
                           tending_suitor(controls) != NULL,
                           controls->play->pace.paused,
                           controls->has_pressed[CONTROL_BOOK],
                           controls->has_pressed[CONTROL_CYCLE],
                           controls->has_pressed[CONTROL_SWAP]};
}

/* What is said over the picture however small that is; or nothing. */
static struct tidings pressing_words(const struct field_controls *controls)
{
    const struct field *field = controls->preview;
    struct outset outset = outset_of(controls);
    if (controls->crier.headline.text[0])
        return controls->crier.headline;
    if (controls->gear.kind != GEAR_HAND || raid_is_on(&field->home->raid))
        return raid_screen_advice(controls);
    return counsel_lesson(field, &outset);
}

static struct tidings advice_of(const struct field_controls *controls)
{
    struct outset outset = outset_of(controls);
    return counsel_advice(controls->preview, &outset);
}

static struct tidings with_keys(const struct field_controls *controls, struct tidings words)
{
    struct tidings named = {.mood = words.mood};
    bindings_expand(&controls->play->screen.app->settings.bindings, words.text, named.text,
                    sizeof named.text);
    return named;
}

void home_screen_annotate(const struct field_controls *controls, struct cells *cells,
                          struct box area)
{
    const struct play *play = controls->play;
    if (home_ranch_is_taken(play)) {
        banner_paint(play, cells, "Opened elsewhere", PEN_BAD,
                     "The ranch has been opened in another window, and nothing here is saved. "
                     "Press {restart} to take it back.");
        return;
    }
    if (!controls->preview->home)
        return;
    raid_screen_mark_weasels(controls, cells, area);
    /* A note or a celebration that floats over the picture would cut the line in two. */
    if (!play->introduced || play->from_replay || play->screen.app->top != &play->screen)
        return;
    struct tidings words = pressing_words(controls);
    if (!words.text[0] && area.height >= ROWS_FOR_ADVICE)
        words = tending_suitor(controls)
                    ? tidings_of(MOOD_PLAIN,
                                 "Choose a mate with {next} or the mouse, and press {pair} again.")
                    : advice_of(controls);
    if (!words.text[0])
        return;
    words = with_keys(controls, words);
    struct pen pen = tidings_pen(&words);
    if (controls->crier.headline.text[0])
        pen = PEN_CHIP(words.mood == MOOD_PLAIN ? COLOUR_PAPER : pen.fg);
    area.height = min32(area.height, paragraph_rows(words.text, area.width - 2));
    cells_fill(cells, area, pen);
    paragraph_paint(cells, box_grown(area, -1, 0), pen, words.text);
}

static void hint_at_tools(const struct field_controls *controls, struct strip *strip)
{
    struct gear_list list = gear_list_of(controls->preview);
    for (int32_t i = 0; i < list.count; i++)
        if (gear_stock(list.items[i], controls->preview) != 0)
            play_hint(controls->play, strip, gear_control(i),
                      gear_name(list.items[i], controls->preview));
}

void home_screen_paint_spare_row(const struct field_controls *controls, struct strip *strip)
{
    const struct field *field = controls->preview;
    if (!field->home)
        return;
    bool is_blank = strip->left == 0;
    strip->left += is_blank;
    if (is_blank && viewport_area(controls->play).height < ROWS_FOR_ADVICE &&
        !pressing_words(controls).text[0]) {
        struct tidings advice = with_keys(controls, advice_of(controls));
        strip_text(strip, tidings_pen(&advice), "%s", advice.text);
    }
    home_hud_paint_rumour(field, strip);
    if (is_blank && field->home->raid.stage != RAID_QUIET)
        hint_at_tools(controls, strip);
    else if (is_blank)
        home_hud_paint_outlook(field, strip);
    strip->right = strip->left;
}
