#include "ui/ranch/pages/deeds.h"

#include <string.h>

#include "ui/app/question.h"
#include "ui/ranch/needs.h"
#include "ui/ranch/pages/wants.h"
#include "ui/ranch/pages/wording.h"
#include "ui/ranch/times.h"
#include "view/ranch/animals.h"
#include "worlds/field/hand.h"
#include "worlds/field/home/shop.h"
#include "worlds/field/home/stable.h"
#include "worlds/field/ranch/herd.h"
#include "worlds/field/ranch/news.h"
#include "worlds/field/ranch/triceratops.h"

static const char *chosen_name(const struct desk *desk)
{
    return animal_name(desk->field, desk_animal(desk));
}

static bool try_on_chosen(struct desk *desk, enum field_verb verb, int32_t number)
{
    return desk_try(desk, field_command_for(verb, desk_animal(desk)->actor.entity.id, number));
}

static bool feed(struct desk *desk)
{
    const struct field *field = desk->field;
    enum fruit_kind food = triceratops_food(field, desk_animal(desk));
    if (try_on_chosen(desk, VERB_FEED, 0)) {
        desk_say(desk, PEN_TEXT, "%s has %d of %d lunches. Ripe %s left: %d.", chosen_name(desk),
                 triceratops_lunches_given(field, desk_animal(desk)), field->tuning.lunches,
                 fruit_plural(food), home_fruit_ready(field, food));
        return true;
    }
    if (home_fruit_ready(field, food) == 0 && shop_count_trees(field, food) == 0)
        desk_say(desk, PEN_BAD, "%s eats %s, and you have no such tree. The shop sells them.",
                 chosen_name(desk), fruit_plural(food));
    return false;
}

bool deeds_earned_clue(const struct field *field, int32_t news)
{
    for (; field->home && news < field->home->news_count; news++)
        if (news_find(field->home, news)->kind == NEWS_CLUE)
            return true;
    return false;
}

static const char *why_out_of_reach(const struct triceratops *animal)
{
    if (triceratops_is_stabled(animal))
        return "it needs no petting in the stable";
    return triceratops_state(animal) == TRICERATOPS_CARRIED ? "put it down first"
                                                            : "another is standing in the way";
}

static bool pet(struct desk *desk)
{
    const struct homestead *home = desk->field->home;
    int32_t hearts = desk_animal(desk)->condition.hearts;
    int32_t news = home ? home->news_count : 0;
    struct point spot;
    if (!field_find_spot(desk->field, VERB_PET, &desk_animal(desk)->actor.entity, &spot)) {
        desk_refuse(desk, why_out_of_reach(desk_animal(desk)));
        return false;
    }
    if (!desk_try(desk, field_command_at(VERB_PET, spot)))
        return false;
    const struct condition *now = &desk_animal(desk)->condition;
    if (deeds_earned_clue(desk->field, news))
        desk_say(desk, PEN_KEY, "%s gives you a heart, and a clue for the book.",
                 chosen_name(desk));
    else if (now->hearts > hearts)
        desk_say(desk, PEN_HEARTS, "%s gives you a heart.", chosen_name(desk));
    else if (home && now->hearts < MOST_HEARTS)
        desk_say(desk, PEN_TEXT, "%s is delighted. Another heart can be won in %s.",
                 chosen_name(desk), time_of_tics(now->heart_in).text);
    else
        desk_say(desk, PEN_TEXT, "%s is delighted.", chosen_name(desk));
    return true;
}

/* One that is paired is filled, so that it courts. Any other gets a lunch if it has room for one,
 * and has not just eaten. */
static int32_t lunches_due(const struct field *field, const struct triceratops *animal)
{
    enum { LATELY = DIGESTION / 2 * FIELD_TICS_PER_SECOND };
    int32_t room = triceratops_lunches_wanted(field, animal);
    if (animal->betrothed != NOBODY)
        return room;
    bool has_eaten = animal->condition.lunches > 0 && animal->condition.hunger < LATELY;
    return has_eaten || want_is_served(field, animal) ? 0 : min32(room, 1);
}

void deeds_tend(struct desk *desk)
{
    if (!desk_animal(desk) || !pet(desk))
        return;
    int32_t due = desk->field->home ? lunches_due(desk->field, desk_animal(desk)) : 0;
    char petting[sizeof desk->message];
    memcpy(petting, desk->message, sizeof petting);
    struct pen pen = desk->message_pen;
    for (int32_t i = 0; i < due; i++) {
        if (feed(desk))
            continue;
        enum fruit_kind food = triceratops_food(desk->field, desk_animal(desk));
        if (shop_count_trees(desk->field, food) > 0 && home_fruit_ready(desk->field, food) == 0)
            desk_say(desk, PEN_BAD, "%s is petted, but no more %s are ripe.", chosen_name(desk),
                     fruit_plural(food));
        return;
    }
    desk_say(desk, pen, "%s%s", petting, due > 0 ? " It is fed." : "");
}

static void stable_or_fetch(struct desk *desk)
{
    bool is_in = triceratops_is_stabled(desk_animal(desk));
    if (try_on_chosen(desk, is_in ? VERB_FETCH : VERB_STABLE, 0))
        desk_say(desk, PEN_TEXT, "%s %s.", chosen_name(desk),
                 is_in ? "is back in the paddock" : "is in the stable, where it needs nothing");
}

static const char *take_name(void *context, const char *line)
{
    struct desk *desk = context;
    line += strspn(line, " ");
    size_t length = strlen(line);
    while (length > 0 && line[length - 1] == ' ')
        length--;
    char name[VARIANT_NAME_SIZE] = "";
    if (length >= sizeof name)
        return "That is too long. A name has room for 15 plain letters, and fewer of other kinds.";
    memcpy(name, line, length);
    if (cells_text_width(name) == 0)
        return "A name needs at least one letter.";
    int32_t index = desk->clerk.enter_name(desk->clerk.context, name);
    if (index == NO_PET_NAME)
        return "There is no room for more names until your next visit.";
    const char *was = chosen_name(desk);
    if (strcmp(was, name) != 0 && try_on_chosen(desk, VERB_NAME, index))
        desk_say(desk, PEN_TEXT, "%s is now %s.", was, name);
    return NULL;
}

static void ask_for_name(struct desk *desk)
{
    struct line_question question = {"Rename", "What is it to be called?", chosen_name(desk),
                                     take_name, desk};
    line_question_open(desk->screen.app, &question);
}

void deeds_warn_of_parting(const struct field *field, const struct triceratops *animal, char *text,
                           size_t size)
{
    const struct triceratops *mate = field_animal(field, animal->betrothed);
    if (herd_count_variant(field, triceratops_variant(animal)) == 1)
        text_append(text, size, "\nIt is your only %s!", animal_variant(field, animal)->name);
    if (mate)
        text_append(text, size, "\nIt is paired with %s.", animal_name(field, mate));
}

static void release(void *context)
{
    struct desk *desk = context;
    const char *name = chosen_name(desk);
    if (try_on_chosen(desk, VERB_RELEASE, 0))
        desk_say(desk, PEN_TEXT, "%s has gone back to the wild.", name);
}

static void ask_to_release(struct desk *desk)
{
    const struct triceratops *animal = desk_animal(desk);
    const char *name = chosen_name(desk);
    struct question question = {"Release", .context = desk};
    text_append(question.text, sizeof question.text, "Release %s the %s? It will not come back.",
                name, animal_variant(desk->field, animal)->name);
    deeds_warn_of_parting(desk->field, animal, question.text, sizeof question.text);
    question_offer(&question, 'n', NULL, "No, keep %s", name);
    question_offer(&question, 'y', release, "Yes, release %s", name);
    question_open(desk->screen.app, &question);
}

static void go_to(struct desk *desk)
{
    if (triceratops_is_stabled(desk_animal(desk))) {
        desk_refuse(desk, "it is in the stable: fetch it first");
        return;
    }
    desk->clerk.go_to(desk->clerk.context, desk_animal(desk));
    screen_close(&desk->screen);
}

void deeds_do(struct desk *desk, enum control control)
{
    if (!desk_animal(desk) || !desk->field->level->tended)
        return;
    if (control == CONTROL_PET)
        pet(desk);
    else if (control == CONTROL_ACT)
        go_to(desk);
    if (!desk->field->home)
        return;
    if (control == CONTROL_FLIP)
        feed(desk);
    else if (control == CONTROL_TURNS)
        stable_or_fetch(desk);
    else if (control == CONTROL_SKIP)
        ask_for_name(desk);
    else if (control == CONTROL_TAKE)
        ask_to_release(desk);
}

void deeds_list_hints(const struct desk *desk, struct page_hints *hints)
{
    const struct triceratops *animal = desk_animal(desk);
    if (!animal || !desk->field->level->tended)
        return;
    page_hints_add(hints, CONTROL_PET, "pet");
    if (desk->field->home) {
        page_hints_add(hints, CONTROL_FLIP, "feed");
        page_hints_add(hints, CONTROL_TURNS, triceratops_is_stabled(animal) ? "fetch " : "stable");
        page_hints_add(hints, CONTROL_SKIP, "name");
        page_hints_add(hints, CONTROL_TAKE, "release");
    }
    page_hints_add(hints, CONTROL_ACT, "go to");
}
