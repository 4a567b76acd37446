#include "ui/ranch/news/news_words.h"

#include <stdarg.h>

#include "base/array.h"
#include "base/table.h"
#include "ui/ranch/needs.h"
#include "ui/ranch/pages/wording.h"
#include "worlds/field/ranch/clues.h"

#define ONE_OF(wordings, number) ((wordings)[wrapped(number, COUNT_OF(wordings))])

struct tidings tidings_of(enum mood mood, const char *format, ...)
{
    struct tidings tidings = {.mood = mood};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(tidings.text, sizeof tidings.text, format, arguments);
    va_end(arguments);
    return tidings;
}

void tidings_add(struct tidings *tidings, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_append_list(tidings->text, sizeof tidings->text, format, arguments);
    va_end(arguments);
}

TABLE_BEGIN(mood_colours);
static const uint8_t mood_colours[] = {
    [ROW(MOOD_PLAIN)] = COLOUR_TEXT, [ROW(MOOD_GLAD)] = COLOUR_GOOD, [ROW(MOOD_CLUE)] = COLOUR_COOL,
    [ROW(MOOD_NEEDY)] = COLOUR_GOLD, [ROW(MOOD_BAD)] = COLOUR_BAD,
};
TABLE_END(mood_colours, MOOD_COUNT);

struct pen tidings_pen(const struct tidings *tidings)
{
    return (struct pen){mood_colours[tidings->mood], COLOUR_PANEL, 0};
}

const char *news_name(const struct field *field, struct kin who)
{
    return who.name == NO_PET_NAME ? "Somebody" : field->level->variants.pet_names[who.name];
}

TABLE_BEGIN(sides);
static const char *const sides[] = {
    [ROW(RAID_FROM_RIGHT)] = "the right",
    [ROW(RAID_FROM_LEFT)] = "the left",
    [ROW(RAID_FROM_BOTH)] = "both sides",
    [ROW(RAID_FROM_ABOVE)] = "the sky",
};
TABLE_END(sides, RAID_SIDE_COUNT);

struct short_text news_raiders(const struct raid *raid)
{
    struct short_text words = {""};
    text_append(words.text, sizeof words.text, "%s from %s",
                amount_format(raid->weasels, "weasel").text, sides[raid->side]);
    return words;
}

static struct short_text kind_of(const struct field *field, int32_t variant)
{
    return wording_kind(&field->level->variants.items[variant], ANY_TRAIT, 0);
}

static struct tidings tell_clue(const struct field *field, const struct news_item *news)
{
    const struct variant *all = field->level->variants.items;
    const int32_t *parents = all[news->who.variant].recipes[0].parents;
    struct tidings words =
        tidings_of(MOOD_CLUE, "A clue! Pair %s with one that eats %s",
                   kind_of(field, parents[0]).text, fruit_plural(all[parents[1]].fruit));
    int32_t elder = clue_grandparent(&field->level->variants, news->who.variant);
    if (news->number >= CLUE_DESCENT && elder == NO_VARIANT)
        tidings_add(&words, ", and is wild");
    else if (news->number >= CLUE_DESCENT)
        tidings_add(&words, ", and has %s for a parent", kind_of(field, elder).text);
    tidings_add(&words, ".");
    return words;
}

static struct tidings tell_egg(const char *name, bool is_new, int32_t wording)
{
    static const char *const looks[] = {"It is like none that you have seen!",
                                        "Something new stirs in it!",
                                        "You have never had such a shell!"};
    static const char *const ways[] = {"have left an egg", "have filled a nest",
                                       "are proud of their egg"};
    return tidings_of(MOOD_GLAD, "%s and its mate %s.%s%s", name, ONE_OF(ways, wording),
                      is_new ? " " : "", is_new ? ONE_OF(looks, wording) : "");
}

static struct tidings tell_arrival(const struct field *field, const struct news_item *news,
                                   int32_t wording)
{
    static const char *const hatchings[] = {"has hatched", "tumbles out of its shell",
                                            "blinks at the world"};
    static const char *const strayings[] = {"has wandered in from the wild",
                                            "has come in from the wild to stay"};
    return tidings_of(MOOD_GLAD, "%s, %s, %s.%s", news_name(field, news->who),
                      kind_of(field, news->who.variant).text,
                      news->kind == NEWS_HATCHED ? ONE_OF(hatchings, wording)
                                                 : ONE_OF(strayings, wording),
                      news->number ? " The paddock is full, so it is in the stable." : "");
}

static struct tidings tell_heart(const char *name, int32_t hearts, int32_t wording)
{
    static const char *const ways[] = {"leans into your hand", "rumbles with pleasure",
                                       "nuzzles your sleeve", "shuts its eyes and sighs",
                                       "thumps its tail"};
    return tidings_of(MOOD_GLAD, "%s %s. %s", name,
                      hearts == MOST_HEARTS ? "adores you" : ONE_OF(ways, wording),
                      wording_hearts(hearts).text);
}

static struct tidings tell_request(const struct field *field, const struct news_item *news)
{
    const struct request *request = &field->home->requests[news->number];
    return tidings_of(
        MOOD_PLAIN, "A neighbour offers %s %s %s.", amount_format(request->reward, "coin").text,
        request->borrows ? "to borrow" : "for",
        wording_kind(&field->level->variants.items[request->variant], request->trait, request->form)
            .text);
}

struct tidings news_words(const struct field *field, const struct news_item *news, int32_t wording)
{
    static const char *const growings[] = {"has grown up", "is full grown", "is a baby no longer"};
    static const char *const diggings[] = {"dug up", "nosed out", "scratched up"};
    const char *name = news_name(field, news->who);
    struct figure coins = amount_format(news->number, "coin");
    switch ((enum news_kind)news->kind) {
    case NEWS_EGG_LAID:
        return tell_egg(name, news->number != 0, wording);
    case NEWS_HATCHED:
    case NEWS_STRAY:
        return tell_arrival(field, news, wording);
    case NEWS_DISCOVERED:
        return tidings_of(MOOD_GLAD, "Your first %s goes in the book, and wins %s.",
                          field->level->variants.items[news->who.variant].name, coins.text);
    case NEWS_BOOK_FINISHED:
        return tidings_of(MOOD_GLAD, "Every page of the book is filled!");
    case NEWS_GREW_UP:
        return tidings_of(MOOD_GLAD, "%s %s.", name, ONE_OF(growings, wording));
    case NEWS_HEART:
        return tell_heart(name, news->number, wording);
    case NEWS_HEART_LOST:
        return tidings_of(MOOD_NEEDY, "%s has pined for you, and lost a heart.", name);
    case NEWS_MADE_ROOM:
        return tidings_of(MOOD_PLAIN, "%s has gone to the stable, to make room.", name);
    case NEWS_LENT:
        return tidings_of(MOOD_GLAD, "%s was much admired, and brings home %s.", name, coins.text);
    case NEWS_STARVED:
        return tidings_of(MOOD_BAD, "%s has starved.", name);
    case NEWS_CLUE:
        return tell_clue(field, news);
    case NEWS_RIPENED:
        return tidings_of(MOOD_PLAIN, "%d fruit ripened.", news->number);
    case NEWS_ROTTED:
        return tidings_of(MOOD_PLAIN, "%d fruit rotted on the ground.", news->number);
    case NEWS_DUG_UP:
        return tidings_of(MOOD_GLAD, "The herd %s %s.", ONE_OF(diggings, wording), coins.text);
    case NEWS_REQUEST:
        return tell_request(field, news);
    case NEWS_REQUEST_LAPSED:
        return tidings_of(MOOD_PLAIN, "A neighbour has given up waiting for %s.",
                          kind_of(field, news->who.variant).text);
    case NEWS_DELIVERED:
        return tidings_of(MOOD_GLAD, "%s has gone to a good home, for %s.", name, coins.text);
    case NEWS_RAID_RUMOURED:
        return tidings_of(MOOD_NEEDY,
                          "Tracks by the fence! %s will come for the eggs on a later visit.",
                          amount_format(news->number, "weasel").text);
    case NEWS_RAID_NEAR:
        return tidings_of(MOOD_BAD, "Weasels have smelt the eggs!");
    case NEWS_EGG_STOLEN:
        return tidings_of(MOOD_BAD, "A weasel has made off with an egg!");
    case NEWS_RAID_BEATEN:
        return tidings_of(MOOD_GLAD, "The raid is beaten, and every egg is safe! You win %s.",
                          coins.text);
    case NEWS_RAID_OVER:
        return news->number > 0
                   ? tidings_of(MOOD_NEEDY,
                                "The raid is over, but not every egg is safe. You earn %s.",
                                coins.text)
                   : tidings_of(
                         MOOD_NEEDY,
                         "The weasels got away with an egg. The shop has traps for next time.");
    case NEWS_KIND_COUNT:
        break;
    }
    return (struct tidings){0};
}

bool news_is_stale(const struct field *field, const struct news_item *news)
{
    switch (news->kind) {
    case NEWS_CLUE:
        return field_has_hatched(field, news->who.variant) ||
               (int32_t)clue_about(field, news->who.variant) > news->number;
    case NEWS_REQUEST:
        return field->home->requests[news->number].time_left == 0;
    case NEWS_EGG_LAID:
        return field_count_objects(field, KIND_EGG) == 0;
    case NEWS_EGG_STOLEN:
        return field->home->raid.stage != RAID_UNDER_WAY;
    default:
        return false;
    }
}

bool news_is_slight(const struct news_item *news)
{
    return news->kind == NEWS_HEART || news->kind == NEWS_RIPENED || news->kind == NEWS_ROTTED ||
           news->kind == NEWS_DUG_UP || news->kind == NEWS_DELIVERED;
}
