#include "ui/ranch/news/crier.h"

#include <string.h>

#include "ui/ranch/news/away_note.h"
#include "ui/ranch/news/celebration.h"
#include "worlds/field/home/raids.h"
#include "worlds/field/ranch/news.h"

enum { SHORTEST_NOTED = 10 * MINUTE };

/* A hatching is seen before it is celebrated. */
enum { FEAST_DELAY = 2 * SECOND };
enum { HEADLINE_TIME = 2 * SECOND, TIME_A_LETTER = SECOND / 20 };

static void pile_add(struct news_pile *pile, const struct news_item *news)
{
    if (pile->count < NEWS_KEPT)
        pile->items[pile->count++] = *news;
}

/* False if it has no such news. */
static bool pile_take(struct news_pile *pile, struct news_item news)
{
    for (int32_t i = 0; i < pile->count; i++) {
        if (memcmp(&pile->items[i], &news, sizeof news) != 0)
            continue;
        pile->count--;
        memmove(&pile->items[i], &pile->items[i + 1], (size_t)(pile->count - i) * sizeof news);
        return true;
    }
    return false;
}

void crier_begin(struct crier *crier, const struct field *field)
{
    *crier = (struct crier){.next = field->home->news_count, .oldest = field->home->age};
}

/* What had yet to be told will be, if it happens again. */
static void take_back(struct crier *crier, const struct homestead *home)
{
    int32_t first = max32(home->news_count, crier->next - NEWS_KEPT);
    for (int32_t number = first; number < crier->next; number++) {
        const struct news_item *news = &crier->read[number % NEWS_KEPT];
        if (!pile_take(&crier->waiting, *news) && !pile_take(&crier->to_feast, *news))
            pile_add(&crier->rewound, news);
        crier->headline_until = 0;
    }
    crier->next = min32(crier->next, home->news_count);
    crier->told_until = min32(crier->told_until, home->news_count);
}

/* A newcomer has an egg to get first, and a raid's countdown tells of itself. */
static bool is_left_untold(const struct homestead *home, const struct news_item *news)
{
    return (news->kind == NEWS_REQUEST && home->eggs_laid == 0) || news->kind == NEWS_RAID_NEAR;
}

/* Its beginning and its end do not wait for older news. */
static bool is_turn_of_raid(const struct news_item *news)
{
    return news->kind == NEWS_RAID_NEAR || news->kind == NEWS_RAID_BEATEN ||
           news->kind == NEWS_RAID_OVER;
}

static void clear_the_way(struct crier *crier)
{
    crier->waiting.count = 0;
    crier->headline_until = 0;
}

static void read_news(struct crier *crier, struct play *play, const struct field *field,
                      bool has_note)
{
    const struct homestead *home = field->home;
    for (; crier->next < home->news_count; crier->next++) {
        const struct news_item *news = news_find(home, crier->next);
        if (!news)
            continue;
        crier->read[crier->next % NEWS_KEPT] = *news;
        bool is_noted =
            crier->next < crier->told_until ||
            (has_note && crier->next >= home->absence_news && crier->next < home->return_news);
        if (is_turn_of_raid(news))
            clear_the_way(crier);
        if (pile_take(&crier->rewound, *news) || play->from_replay || is_left_untold(home, news))
            continue;
        if (news_is_celebrated(news)) {
            pile_add(&crier->to_feast, news);
            crier->feast_at = play->screen.app->now + (is_noted ? 0 : FEAST_DELAY);
        } else if (!is_noted && !news_is_slight(news)) {
            pile_add(&crier->waiting, news);
        } else if (!is_noted && !play->message.text[0]) {
            play_say(play, TONE_PLAIN, "%s", news_words(field, news, crier->next).text);
        }
    }
}

void crier_pass_over(struct crier *crier, const struct field *field)
{
    crier->told_until = field->home->news_count;
    clear_the_way(crier);
}

/* NULL if there is none to tell now. In a raid, all but a theft waits. */
static const struct news_item *next_headline(struct crier *crier, const struct field *field)
{
    struct news_pile *waiting = &crier->waiting;
    for (int32_t i = waiting->count; i-- > 0;)
        if (news_is_stale(field, &waiting->items[i]))
            pile_take(waiting, waiting->items[i]);
    for (int32_t i = 0; i < waiting->count; i++)
        if (!raid_is_on(&field->home->raid) || waiting->items[i].kind == NEWS_EGG_STOLEN)
            return &waiting->items[i];
    return NULL;
}

static void change_headline(struct crier *crier, struct app *app, const struct field *field)
{
    if (app->now < crier->headline_until)
        return;
    const struct news_item *news = next_headline(crier, field);
    app->changed |= crier->headline.text[0] || news;
    crier->headline = (struct tidings){0};
    if (!news)
        return;
    crier->headline = news_words(field, news, crier->next + field->home->age);
    pile_take(&crier->waiting, *news);
    crier->headline_until =
        app->now + HEADLINE_TIME + TIME_A_LETTER * (int64_t)strlen(crier->headline.text);
}

static bool has_feast_waiting(const struct crier *crier, const struct field *field)
{
    return crier->to_feast.count > 0 && field->home->raid.stage != RAID_UNDER_WAY &&
           field->state->held == NOBODY;
}

static void feast(struct crier *crier, struct play *play, const struct field *field)
{
    saving_flush(play);
    celebration_open(play->screen.app, field, &crier->to_feast.items[0]);
    pile_take(&crier->to_feast, crier->to_feast.items[0]);
}

int64_t crier_keep_up(struct crier *crier, struct play *play, const struct field *field)
{
    const struct homestead *home = field->home;
    struct app *app = play->screen.app;
    bool has_note = home->absence >= SHORTEST_NOTED &&
                    home->age - crier->oldest >= SHORTEST_NOTED && !play->from_replay;
    bool is_arrival = !crier->has_greeted && !play->from_replay;
    crier->has_greeted = true;
    crier->oldest = max32(crier->oldest, home->age);
    take_back(crier, home);
    read_news(crier, play, field, has_note);

    struct away_account account;
    if (has_note)
        account_of_absence(&account, field);
    if (has_note || (is_arrival && account_of_moving_in(&account, field)))
        away_note_open(play, &account);
    else if (has_feast_waiting(crier, field) && app->now >= crier->feast_at)
        feast(crier, play, field);
    else
        change_headline(crier, app, field);
    if (app->top != &play->screen)
        return app->now;
    return sooner(crier->headline.text[0] ? crier->headline_until : CLIENT_NEVER,
                  has_feast_waiting(crier, field) ? crier->feast_at : CLIENT_NEVER);
}
