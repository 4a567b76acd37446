#include "ui/field/goal_text.h"

#include "base/table.h"
#include "ui/widgets/figures.h"

/* In columns. */
enum { ROOMY = 100, GAUGE_WIDTH = 10 };

static void paint_free_play(const struct field *field, struct strip *strip)
{
    (void)field;
    strip_text(strip, PEN_KEY, "Free play  ");
}

static void paint_kill(const struct field *field, struct strip *strip)
{
    int32_t wanted = field->level->goal.kills;
    if (strip->cells->columns >= ROOMY)
        strip_gauge(strip, min32(wanted, GAUGE_WIDTH), field->state->killed, wanted, COLOUR_GOOD);
    strip_figure(strip, "Kill", PEN_KEY, "%d/%d", field->state->killed, wanted);
}

static void state_kill(const struct field_level *level, char *text, size_t size)
{
    snprintf(text, size, "Kill %s.", amount_format(level->goal.kills, "weasel").text);
}

static void paint_survive(const struct field *field, struct strip *strip)
{
    (void)field;
    strip_text(strip, PEN_KEY, "Survive  ");
}

static void state_survive(const struct field_level *level, char *text, size_t size)
{
    snprintf(text, size, "Let none out for %s.", duration_format(level->level.seconds).text);
}

static void paint_breed(const struct field *field, struct strip *strip)
{
    const struct field_level *level = field->level;
    strip_figure(strip, "Breed", PEN_KEY, "%s", level->variants.items[level->goal.variant].name);
}

/* A ranch's hint is its instructions, but that of a level with weasels to stop is its answer, so
 * only those have a `state`. */
TABLE_BEGIN(goal_texts);
static const struct goal_text {
    void (*paint)(const struct field *field, struct strip *strip);
    void (*state)(const struct field_level *level, char *text, size_t size);
} goal_texts[] = {
    [ROW(GOAL_NONE)] = {paint_free_play, NULL},
    [ROW(GOAL_KILL)] = {paint_kill, state_kill},
    [ROW(GOAL_SURVIVE)] = {paint_survive, state_survive},
    [ROW(GOAL_BREED)] = {paint_breed, NULL},
};
TABLE_END(goal_texts, GOAL_KIND_COUNT);

void goal_text_paint(const struct field *field, struct strip *strip)
{
    goal_texts[field->level->goal.kind].paint(field, strip);
}

bool goal_text_state(const struct level *level, char *text, size_t size)
{
    const struct field_level *field_level = (const struct field_level *)level;
    const struct goal_text *goal = &goal_texts[field_level->goal.kind];
    if (!goal->state)
        return false;
    goal->state(field_level, text, size);
    return true;
}

bool goal_text_state_win(const struct level *level, char *text, size_t size)
{
    const struct field_level *field_level = (const struct field_level *)level;
    if (field_level->goal.kind != GOAL_BREED)
        return false;
    const char *name = field_level->variants.items[field_level->goal.variant].name;
    snprintf(text, size, "You have bred %s %s.", text_article(name), name);
    return true;
}
