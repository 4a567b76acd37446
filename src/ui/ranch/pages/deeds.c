#include "ui/ranch/pages/deeds.h"

#include <string.h>

#include "ui/app/question.h"
#include "ui/ranch/needs.h"
#include "ui/ranch/pages/wants.h"
#include "ui/ranch/pages/wording.h"
#include "ui/ranch/times.h"
#include "view/ranch/animals.h"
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

static void tell_of_lunch(struct desk *desk)
{
    const struct field *field = desk->field;
    const struct triceratops *animal = desk_animal(desk);
    enum fruit_kind food = triceratops_food(field, animal);
    int32_t youth = want_youth_left(field, animal);
    int32_t wanted = triceratops_lunches_wanted(field, animal);
    if (youth > 0)
        desk_say(desk, PEN_COOL, "That takes %s off %s's growing: %s to go.",
                 time_of_seconds(GROWTH_A_LUNCH).text, chosen_name(desk), time_of_tics(youth).text);
    else if (animal->condition.youth > 0)
        desk_say(desk, PEN_COOL, "%s will be grown when it has eaten.", chosen_name(desk));
    else if (wanted > 0)
        desk_say(desk, PEN_TEXT, "%s is fed, and can breed after %d more.", chosen_name(desk),
                 wanted);
    else
        desk_say(desk, PEN_TEXT, "%s has had enough to breed.", chosen_name(desk));
    desk_say_more(desk, "%s left.", wording_fruit(home_fruit_ready(field, food), food).text);
}

static void feed(struct desk *desk)
{
    const struct field *field = desk->field;
    enum fruit_kind food = triceratops_food(field, desk_animal(desk));
    if (try_on_chosen(desk, VERB_FEED, 0))
        tell_of_lunch(desk);
    else if (home_fruit_ready(field, food) == 0 && shop_count_trees(field, food) == 0)
        desk_say(desk, PEN_BAD, "%s eats %s, and you have no such tree. The shop sells them.",
                 chosen_name(desk), fruit_plural(food));
}

static void pet(struct desk *desk)
{
    const struct homestead *home = desk->field->home;
    int32_t hearts = desk_animal(desk)->condition.hearts;
    int32_t news = desk_next_news(desk);
    if (!try_on_chosen(desk, VERB_PET_ANIMAL, 0))
        return;
    const struct condition *now = &desk_animal(desk)->condition;
    if (desk_clues_since(desk, news) > 0)
        desk_say(desk, PEN_KEY, "%s gives you %sa clue for the book.", chosen_name(desk),
                 now->hearts > hearts ? "a heart, and " : "");
    else if (now->hearts > hearts)
        desk_say(desk, PEN_HEARTS, "%s gives you a heart.", chosen_name(desk));
    else if (home && now->hearts < MOST_HEARTS)
        desk_say(desk, PEN_TEXT, "%s is delighted. Another heart can be won in %s.",
                 chosen_name(desk), time_of_tics(now->heart_in).text);
    else
        desk_say(desk, PEN_TEXT, "%s is delighted.", chosen_name(desk));
}

void deeds_tell_who_made_room(struct desk *desk, int32_t news)
{
    const struct variants *variants = &desk->field->level->variants;
    for (; news < desk_next_news(desk); news++) {
        const struct news_item *item = news_find(desk->field->home, news);
        if (item && item->kind == NEWS_MADE_ROOM)
            desk_say_more(desk, "%s went to the stable to make room.",
                          variants->pet_names[item->who.name]);
    }
}

static void stable_or_fetch(struct desk *desk)
{
    bool is_in = triceratops_is_stabled(desk_animal(desk));
    int32_t news = desk_next_news(desk);
    if (!try_on_chosen(desk, is_in ? VERB_FETCH : VERB_STABLE, desk_animal(desk)->actor.entity.id))
        return;
    desk_say(desk, PEN_TEXT, "%s %s.", chosen_name(desk),
             is_in ? "is back in the paddock" : "is in the stable, where it needs nothing");
    deeds_tell_who_made_room(desk, news);
}

static void warn_of_namesake(struct desk *desk)
{
    const struct field *field = desk->field;
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct triceratops *other = field_animal_in_slot(field, i);
        if (other && other != desk_animal(desk) &&
            text_same(animal_name(field, other), chosen_name(desk))) {
            desk_say_more(desk, "Mind that %s has that name too.",
                          wording_kind(animal_variant(field, other), ANY_TRAIT, 0).text);
            desk->message_pen = PEN_KEY;
            return;
        }
    }
}

static const char *take_name(void *context, const char *line)
{
    struct desk *desk = context;
    line += strspn(line, " ");
    size_t length = strlen(line);
    while (length > 0 && line[length - 1] == ' ')
        length--;
    char name[PET_NAME_SIZE] = "";
    text_append(name, sizeof name, "%.*s", (int)length, line);
    if (cells_text_width(name) == 0)
        return "A name needs at least one letter.";
    int32_t index = desk->clerk.enter_name(desk->clerk.context, name);
    if (index == NO_PET_NAME)
        return "There is no room for more names until your next visit.";
    const char *was = chosen_name(desk);
    if (strcmp(was, name) != 0 && try_on_chosen(desk, VERB_NAME, index)) {
        desk_say(desk, PEN_TEXT, "%s is now %s.", was, name);
        warn_of_namesake(desk);
    }
    return NULL;
}

static void ask_for_name(struct desk *desk)
{
    struct line_question question = {
        "Rename", "What is it to be called?",     chosen_name(desk), take_name,
        desk,     .most_bytes = PET_NAME_SIZE - 1};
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
    page_hints_add(hints, CONTROL_ACT, "go");
}
