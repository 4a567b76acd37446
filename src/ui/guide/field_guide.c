#include "ui/guide/field_guide.h"

#include <ctype.h>
#include <string.h>

#include "ui/guide/field_figures.h"
#include "ui/guide/field_hand.h"
#include "worlds/field/state/weasel_state.h"

static void add_clause(char **notes, const char *sentence)
{
    if (*notes)
        (*notes)[strlen(*notes) - 1] = ';';
    guide_append(notes, "%s %s", *notes ? "" : "Here", sentence);
}

/* A note goes on each page that is about its topic, and on the first, which is about the level. */
static void note(struct guide_book *book, const char *topic, const char *sentence)
{
    for (size_t i = 0; i < book->count; i++) {
        struct guide_page *page = &book->pages[i];
        if (i == 0)
            guide_append(&page->notes, "%s%c%s", page->notes ? "\n" : "",
                         toupper((uint8_t)sentence[0]), sentence + 1);
        else if (guide_page_is_about(page, topic))
            add_clause(&page->notes, sentence);
    }
}

static void note_skills(struct guide_book *book, const struct field_level *level)
{
    for (enum skill skill = SKILL_BLOCK; skill < ALL_SKILLS; skill <<= 1) {
        struct short_text sentence = {"the weasels never "};
        text_append(sentence.text, sizeof sentence.text, "%s.",
                    skill == SKILL_EXCAVATE ? "tunnel" : skill_name(skill));
        if (!(level->skills & skill))
            note(book, skill_name(skill), sentence.text);
    }
}

static void note_count(struct guide_book *book, const char *topic, const char *before,
                       int32_t count, const char *noun)
{
    struct short_text sentence = {""};
    text_append(sentence.text, sizeof sentence.text, "%s %d %s%s.", before, count, noun,
                count == 1 ? "" : "s");
    note(book, topic, sentence.text);
}

static void note_terms(struct guide_book *book, const struct field_level *level)
{
    if (level->level.par > 0)
        note_count(book, "par", "par is", level->level.par, "tool");
    if (!level->refunds)
        note(book, "refunds", "a tool that has run still counts once it is taken back.");
    if (level->stock[TOOL_SHOTGUN] == 0)
        note(book, "shells", "you have no shotgun.");
    else if (level->stock[TOOL_SHOTGUN] != STOCK_UNLIMITED)
        note_count(book, "shells", "the shotgun has only", level->stock[TOOL_SHOTGUN], "shell");
    if (level->starve > 0)
        note_count(book, "starve", "an unfed triceratops dies in", level->starve, "second");
}

static void put_figure(struct guide_book *book, const struct tuning *tuning,
                       const struct tuning_key *key)
{
    struct short_text amount = figure_amount(tuning, key);
    for (size_t i = 0; i < book->count; i++)
        guide_fill_in(&book->pages[i].text, key->name, amount.text);
    struct figure_sentence change = figure_change(tuning, key);
    if (!figure_is_usual(tuning, key) && change.text[0])
        note(book, key->name, change.text);
}

struct guide_book field_guide_book(const struct field_level *level, struct problems *problems)
{
    struct guide_book book = {0};
    guide_book_read(&book, "guide/field-", problems);
    note_skills(&book, level);
    for (size_t i = 0; i < TUNING_KEY_COUNT; i++)
        put_figure(&book, &level->tuning, &tuning_keys[i]);
    note_terms(&book, level);
    if (!book.pages[0].notes)
        guide_append(&book.pages[0].text, "\nThis level changes nothing.");
    return book;
}

/* A faller gets it too, so that the camera does not jump when its umbrella opens. */
static int32_t headroom(const struct entity *actor)
{
    uint32_t aloft =
        STATE_BIT(WEASEL_FALLING) | STATE_BIT(WEASEL_FLOATING) | STATE_BIT(WEASEL_BALLOONING);
    bool is_aloft = actor->kind == KIND_WEASEL && aloft & STATE_BIT(actor->state);
    return is_aloft ? BALLOON_HEIGHT - WEASEL_HEIGHT : 0;
}

void field_guide_open(struct app *app, const struct field_level *level, const char *topic)
{
    struct problems problems = {0};
    guide_open(app, field_guide_book(level, &problems),
               (struct guide_style){.draw = field_hand_draw, .headroom = headroom}, topic);
    problems_clear(&problems);
}
