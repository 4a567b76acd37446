#include "worlds/field/home/requests.h"

#include "sim/random.h"
#include "worlds/field/home/stable.h"
#include "worlds/field/ranch/clues.h"
#include "worlds/field/ranch/herd.h"
#include "worlds/field/ranch/news.h"
#include "worlds/field/ranch/paddock.h"
#include "worlds/field/ranch/triceratops.h"

enum { REQUEST_GAP = 11 * HOUR, REQUEST_LIFE = 4 * DAY };
enum { LEAST_REWARD = 14, REWARD_A_GENERATION = 6, TRAIT_REWARD = 16, REWARD_A_HEART = 2 };

/* So many are met before any asks for a trait. */
enum { PLAIN_REQUESTS = 1 };

bool request_suits(const struct field *field, const struct request *request,
                   const struct triceratops *animal)
{
    return request->time_left > 0 && triceratops_variant(animal) == request->variant &&
           (request->trait == ANY_TRAIT ||
            triceratops_trait(field, animal, (enum trait)request->trait) == request->form);
}

const char *request_refusal(const struct request *request, const struct triceratops *animal)
{
    if (animal->condition.youth > 0)
        return "it is too young to leave home";
    if (request->borrows && animal->condition.hearts < TRUSTING_HEARTS)
        return "it goes visiting only once it has three hearts";
    return NULL;
}

int32_t request_payment(const struct request *request, const struct triceratops *animal)
{
    return request->reward + REWARD_A_HEART * animal->condition.hearts;
}

/* NULL if the herd is empty. */
static const struct triceratops *any_animal(struct field *field)
{
    const struct triceratops *chosen = NULL;
    int32_t seen = 0;
    for (int32_t i = 0; i < field_actor_count(field); i++) {
        const struct triceratops *animal = field_animal_in_slot(field, i);
        if (animal && random_between(&field->state->random, 0, seen++) == 0)
            chosen = animal;
    }
    return chosen;
}

static bool is_asked_for(const struct homestead *home, int32_t variant)
{
    for (size_t i = 0; i < MOST_REQUESTS; i++)
        if (home->requests[i].time_left > 0 && home->requests[i].variant == variant)
            return true;
    return false;
}

/* One that the herd has, and that is not on the board yet; or NO_VARIANT. Later generations are
 * likelier. */
static int32_t choose_variant(struct field *field)
{
    uint32_t owned = herd_variants(field);
    int32_t chosen = NO_VARIANT;
    int32_t total = 0;
    for (int32_t variant = 0; variant < field->level->variants.count; variant++) {
        if (!(owned >> variant & 1) || is_asked_for(field->home, variant))
            continue;
        int32_t weight = 1 + 2 * variants_generation(&field->level->variants, variant);
        total += weight;
        if (random_between(&field->state->random, 1, total) <= weight)
            chosen = variant;
    }
    return chosen;
}

/* It is one that some animal of the herd has, so it can be bred for. */
static void add_trait(struct field *field, struct request *request)
{
    enum { TRIES = 3 };
    struct kin usual = kin_of_variant(request->variant);
    for (int32_t tries = 0; tries < TRIES && request->trait == ANY_TRAIT; tries++) {
        const struct triceratops *model = any_animal(field);
        enum trait trait = (enum trait)random_between(&field->state->random, 0, TRAIT_COUNT - 1);
        int32_t form = triceratops_trait(field, model, trait);
        if (form == kin_trait(&field->level->variants, usual, trait))
            continue;
        request->trait = (int32_t)trait;
        request->form = form;
        request->reward += TRAIT_REWARD;
    }
}

static bool has_loan(const struct homestead *home)
{
    for (size_t i = 0; i < MOST_REQUESTS; i++)
        if (home->requests[i].time_left > 0 && home->requests[i].borrows)
            return true;
    return false;
}

/* After the first, one on the board only borrows, and so can be met without breeding. */
static void post(struct field *field, int32_t place)
{
    int32_t variant = choose_variant(field);
    if (variant == NO_VARIANT)
        return;
    bool borrows = field->home->age >= HOUR && !has_loan(field->home);
    struct request *request = &field->home->requests[place];
    int32_t generation = variants_generation(&field->level->variants, variant);
    *request = (struct request){REQUEST_LIFE, variant, ANY_TRAIT,
                                .reward = LEAST_REWARD + REWARD_A_GENERATION * generation};
    request->asker = random_between(&field->state->random, 0, UINT8_MAX);
    request->borrows = borrows;
    if (borrows)
        request->reward /= 2;
    else if (field->home->requests_met >= PLAIN_REQUESTS)
        add_trait(field, request);
    news_add_about(field, NEWS_REQUEST, kin_of_variant(variant), place);
}

void requests_pass_time(struct field *field, int32_t seconds)
{
    struct homestead *home = field->home;
    home->request_in -= seconds;
    for (int32_t place = 0; place < MOST_REQUESTS; place++) {
        struct request *request = &home->requests[place];
        if (request->time_left > 0 && request->time_left <= seconds)
            news_add_about(field, NEWS_REQUEST_LAPSED, kin_of_variant(request->variant), 0);
        request->time_left = max32(0, request->time_left - seconds);
    }
    for (int32_t place = 0; place < MOST_REQUESTS && home->request_in <= 0; place++) {
        if (home->requests[place].time_left > 0)
            continue;
        post(field, place);
        home->request_in += REQUEST_GAP;
    }
    if (home->request_in <= 0)
        home->request_in = REQUEST_GAP;
}

const char *requests_deliver(struct field *field, struct field_order order, int32_t tic)
{
    (void)tic;
    struct triceratops *animal = field_animal(field, order.animal);
    const char *refusal = home_refuse_parting(animal);
    if (refusal)
        return refusal;
    if (order.number < 0 || order.number >= MOST_REQUESTS ||
        field->home->requests[order.number].time_left == 0)
        return "there is no such request";
    struct request *request = &field->home->requests[order.number];
    if (!request_suits(field, request, animal))
        return "that is not the animal that was asked for";
    refusal = request_refusal(request, animal);
    if (refusal)
        return refusal;

    int32_t payment = request_payment(request, animal);
    purse_add(field->home, payment);
    field->home->requests_met++;
    request->time_left = 0;
    news_add_about(field, request->borrows ? NEWS_LENT : NEWS_DELIVERED,
                   animal->lineage.kin[KIN_SELF], payment);
    if (request->borrows)
        return NULL;
    home_part_with(field, animal, "it went to the neighbour who had asked for it");
    clue_earn(field, NO_VARIANT);
    return NULL;
}
