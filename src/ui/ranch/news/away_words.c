#include "ui/ranch/news/away_words.h"

#include "base/array.h"
#include "ui/ranch/needs.h"
#include "ui/ranch/pages/wording.h"
#include "ui/ranch/times.h"
#include "view/ranch/animals.h"
#include "worlds/field/home/calendar.h"
#include "worlds/field/ranch/clues.h"
#include "worlds/field/ranch/herd.h"
#include "worlds/field/ranch/news.h"
#include "worlds/field/ranch/paddock.h"
#include "worlds/field/ranch/triceratops.h"

enum { MOST_NAMED = 3, MOST_CLUES_TOLD = 3 };

/* Some animals, of which the first few are kept by name. */
struct company {
    struct kin named[MOST_NAMED];
    int32_t count;
    int32_t sum; /* of their news's numbers */
};

static void join(struct company *company, struct kin who, int32_t number)
{
    if (company->count < MOST_NAMED)
        company->named[company->count] = who;
    company->count++;
    company->sum += number;
}

static struct company gather_news(const struct homestead *home, enum news_kind kind)
{
    struct company company = {0};
    for (int32_t number = home->absence_news; number < home->return_news; number++) {
        const struct news_item *news = news_find(home, number);
        if (news && news->kind == (int32_t)kind)
            join(&company, news->who, news->number);
    }
    return company;
}

static struct company gather_herd(const struct field *field,
                                  bool (*test)(const struct field *field,
                                               const struct triceratops *animal))
{
    struct company company = {0};
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct triceratops *animal = field_animal_on_show(field, i);
        if (animal && test(field, animal))
            join(&company, animal->lineage.kin[KIN_SELF], 0);
    }
    return company;
}

enum naming { BY_NAME = 1, BY_VARIANT = 2, IN_FULL = BY_NAME | BY_VARIANT };

/* "Pickle, Fig and 4 others" */
static void add_names(struct tidings *line, const struct field *field,
                      const struct company *company, enum naming naming)
{
    int32_t named = company->count > MOST_NAMED ? MOST_NAMED - 1 : company->count;
    for (int32_t i = 0; i < named; i++) {
        struct kin who = company->named[i];
        if (i > 0)
            tidings_add(line, i == company->count - 1 ? " and " : ", ");
        tidings_add(line, "%s%s%s", naming & BY_NAME ? news_name(field, who) : "",
                    naming == IN_FULL ? " the " : "",
                    naming & BY_VARIANT ? field->level->variants.items[who.variant].name : "");
    }
    if (named < company->count)
        tidings_add(line, " and %d others", company->count - named);
}

static struct tidings *add_line(struct away_account *account, struct tidings line)
{
    account->count = min32(account->count + 1, MOST_ACCOUNT_LINES);
    account->lines[account->count - 1] = line;
    return &account->lines[account->count - 1];
}

static void tell_deed(struct away_account *account, const struct field *field, enum news_kind kind,
                      enum mood mood, const char *deed)
{
    struct company company = gather_news(field->home, kind);
    bool are_newcomers = kind == NEWS_HATCHED || kind == NEWS_STRAY;
    if (company.count == 0)
        return;
    struct tidings *line = add_line(account, (struct tidings){.mood = mood});
    add_names(line, field, &company, are_newcomers ? IN_FULL : BY_NAME);
    tidings_add(line, " %s.", deed);
    if (!are_newcomers || company.sum == 0)
        return;
    if (company.sum < company.count)
        tidings_add(line, " The paddock filled up, so %d went to the stable.", company.sum);
    else
        tidings_add(line, " The paddock was full, so %s in the stable.",
                    company.count == 1 ? "it is" : "they are");
}

static bool is_baby(const struct field *field, const struct triceratops *animal)
{
    (void)field;
    return animal->condition.youth > 0;
}

static void tell_of_rearing(struct away_account *account, const struct field *field)
{
    enum { EGGS_OF_A_BEGINNER = 6 };
    if (field->home->eggs_laid <= EGGS_OF_A_BEGINNER && gather_herd(field, is_baby).count > 0)
        add_line(account,
                 tidings_of(MOOD_PLAIN,
                            "A baby grows by itself, or at once on a few lunches: {flip} feeds."));
}

static void tell_births(struct away_account *account, const struct field *field)
{
    struct company eggs = gather_news(field->home, NEWS_EGG_LAID);
    struct company finds = gather_news(field->home, NEWS_DISCOVERED);
    if (eggs.count > 0)
        add_line(account,
                 tidings_of(MOOD_GLAD, "Your %s left %s.", eggs.count == 1 ? "pair" : "pairs",
                            eggs.count == 1 ? "an egg" : amount_format(eggs.count, "egg").text));
    tell_deed(account, field, NEWS_HATCHED, MOOD_GLAD, "hatched");
    tell_deed(account, field, NEWS_STRAY, MOOD_GLAD, "wandered in from the wild");
    if (finds.count > 0) {
        struct tidings *line = add_line(account, tidings_of(MOOD_GLAD, "New in the book: "));
        add_names(line, field, &finds, BY_VARIANT);
        tidings_add(line, "! That wins %s.", amount_format(finds.sum, "coin").text);
    }
    tell_deed(account, field, NEWS_MADE_ROOM, MOOD_PLAIN, "went to the stable, to make room");
    tell_deed(account, field, NEWS_GREW_UP, MOOD_GLAD, "grew up");
    tell_of_rearing(account, field);
}

/* Of each variant only the fullest clue, and none of one that has since been found. */
static void tell_clues(struct away_account *account, const struct field *field)
{
    const struct homestead *home = field->home;
    uint32_t told = 0;
    for (int32_t number = home->return_news; number-- > home->absence_news;) {
        const struct news_item *news = news_find(home, number);
        if (!news || news->kind != NEWS_CLUE || field_has_hatched(field, news->who.variant) ||
            told >> news->who.variant & 1 || __builtin_popcount(told) == MOST_CLUES_TOLD)
            continue;
        told |= UINT32_C(1) << news->who.variant;
        add_line(account, news_words(field, news, 0));
    }
}

static void tell_requests(struct away_account *account, const struct field *field)
{
    struct company posted = gather_news(field->home, NEWS_REQUEST);
    int32_t lapsed = gather_news(field->home, NEWS_REQUEST_LAPSED).count;
    struct tidings line = {0};
    if (posted.count == 1) {
        line = news_words(field, &(struct news_item){NEWS_REQUEST, posted.named[0], posted.sum}, 0);
    } else if (posted.count > 1) {
        tidings_add(&line, "Neighbours are asking for ");
        add_names(&line, field, &posted, BY_VARIANT);
        tidings_add(&line, ".");
    }
    if (lapsed > 0)
        tidings_add(&line, "%s%s ran out.", line.text[0] ? " " : "",
                    amount_format(lapsed, "old request").text);
    if (line.text[0])
        add_line(account, line);
}

static void tell_harvest(struct away_account *account, const struct field *field)
{
    static const enum news_kind kinds[] = {NEWS_DUG_UP, NEWS_RIPENED, NEWS_ROTTED};
    struct tidings line = {0};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        struct news_item all = {(int32_t)kinds[i], kin_of_variant(NO_VARIANT),
                                gather_news(field->home, kinds[i]).sum};
        if (all.number > 0)
            tidings_add(&line, "%s%s", line.text[0] ? " " : "",
                        news_words(field, &all, calendar_day(field->home)).text);
    }
    if (line.text[0])
        add_line(account, line);
}

static void add_need(struct tidings *line, const struct field *field, const struct company *company,
                     const char *need)
{
    bool is_everyone = company->count > 1 && company->count == paddock_count(field);
    if (company->count == 0)
        return;
    tidings_add(line, "%s%s", line->text[0] ? " " : "", is_everyone ? "Everyone" : "");
    if (!is_everyone)
        add_names(line, field, company, BY_NAME);
    tidings_add(line, " %s %s.", is_everyone || company->count == 1 ? "is" : "are", need);
}

static bool wants_both(const struct field *field, const struct triceratops *animal)
{
    return triceratops_is_hungry(field, animal) && triceratops_is_sad(field, animal);
}

static void tell_needs(struct away_account *account, const struct field *field)
{
    struct company hungry = gather_herd(field, triceratops_is_hungry);
    struct company lonely = gather_herd(field, triceratops_is_sad);
    struct tidings line = {.mood = MOOD_NEEDY};
    if (hungry.count == lonely.count && gather_herd(field, wants_both).count == hungry.count) {
        add_need(&line, field, &hungry, "hungry, and longing to be petted");
    } else {
        add_need(&line, field, &hungry, "hungry");
        add_need(&line, field, &lonely, "lonely");
    }
    if (line.text[0])
        add_line(account, line);
}

static void tell_prospects(struct away_account *account, const struct field *field)
{
    const struct raid *raid = &field->home->raid;
    int32_t eggs = field_count_objects(field, KIND_EGG);
    struct figure wait = time_of_tics(eggs > 0 ? needs_next_hatching(field) : 0);
    if (eggs == 1)
        add_line(account, tidings_of(MOOD_PLAIN, "An egg will hatch in %s.", wait.text));
    else if (eggs > 1)
        add_line(account,
                 tidings_of(MOOD_PLAIN, "Of %d eggs, the next will hatch in %s.", eggs, wait.text));
    if (raid->stage == RAID_RUMOURED)
        add_line(account, tidings_of(MOOD_BAD,
                                     "Tracks by the fence! Expect %s on a later visit. "
                                     "They come for eggs, and only while you are here.",
                                     news_raiders(raid).text));
    else if (raid->stage != RAID_QUIET)
        add_line(account, tidings_of(MOOD_BAD, "A raid is due: %s, %s. The shop sells %s.",
                                     news_raiders(raid).text,
                                     eggs > 0 ? "in half a minute" : "as soon as there is an egg",
                                     raid->side == RAID_FROM_ABOVE ? "shotgun shells" : "traps"));
}

static struct figure span_of(int32_t seconds)
{
    if (seconds >= YEAR)
        return (struct figure){"a year or more"};
    if (seconds >= 2 * DAY)
        return amount_format((seconds + DAY / 2) / DAY, "day");
    if (seconds >= HOUR)
        return amount_format((seconds + HOUR / 2) / HOUR, "hour");
    return amount_format(seconds / MINUTE, "minute");
}

void account_of_absence(struct away_account *account, const struct field *field)
{
    const struct homestead *home = field->home;
    *account = (struct away_account){.title = "While you were away"};
    text_append(account->heading.text, sizeof account->heading.text,
                "You were gone %s. It is day %d.", span_of(home->absence).text, calendar_day(home));
    tell_deed(account, field, NEWS_STARVED, MOOD_BAD, "starved");
    tell_births(account, field);
    tell_clues(account, field);
    tell_requests(account, field);
    tell_harvest(account, field);
    tell_deed(account, field, NEWS_HEART_LOST, MOOD_NEEDY, "pined for you, and lost a heart");
    if (home->absence_news < home->return_news && !news_find(home, home->absence_news))
        add_line(account, tidings_of(MOOD_PLAIN, "More happened than anyone can remember."));
    if (account->count == 0)
        add_line(account, tidings_of(MOOD_PLAIN, "All was quiet."));
    tell_needs(account, field);
    tell_prospects(account, field);
}

bool account_of_moving_in(struct away_account *account, const struct field *field)
{
    int32_t stabled = herd_count_stabled(field);
    if (field->home->age > 0 || field->home->plots > 1 || stabled == 0 || !paddock_is_full(field))
        return false;
    *account = (struct away_account){.title = "Welcome back",
                                     .heading = {"Your whole herd has moved in."}};
    add_line(account,
             tidings_of(MOOD_PLAIN,
                        "The paddock holds %d, so %d %s in the stable, safe and needing "
                        "nothing. Press {look} for the herd list, to change who is out.",
                        paddock_plot(field)->capacity, stabled, stabled == 1 ? "is" : "are"));
    add_line(account, tidings_of(MOOD_PLAIN, "The shop sells more land: press {swap}."));
    add_line(account, tidings_of(MOOD_PLAIN, "Time passes here while you are away."));
    return true;
}
