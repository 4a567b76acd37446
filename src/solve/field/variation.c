#include "solve/field/variation.h"

#include "base/array.h"
#include "solve/field/dice.h"

/* In pixels, and in tics. */
enum { LONGEST_NUDGE = 24, LONGEST_SHIFT = 80, LONGEST_ECHO = 400 };

struct varying {
    const struct proposer *proposer;
    const struct move_plan *other;
    struct move_plan *plan;
    uint32_t *dice;
};

static struct move take_any(const struct varying *varying)
{
    return plan_remove(varying->plan, any_below(varying->dice, varying->plan->count));
}

static void add_in_time(const struct varying *varying, struct move move)
{
    move.tic = max32(move.tic, varying->proposer->study->first_tic);
    plan_add(varying->plan, move);
}

static void add(const struct varying *varying)
{
    propose(varying->proposer, varying->plan);
}

/* What came after the run became interesting was no part of that. */
static void cut_and_add(const struct varying *varying)
{
    struct move_plan *plan = varying->plan;
    while (plan->count > 0 && plan->moves[plan->count - 1].tic > varying->proposer->focus)
        plan->count--;
    add(varying);
}

static void leave_out(const struct varying *varying)
{
    take_any(varying);
}

static void replace(const struct varying *varying)
{
    struct move move = take_any(varying);
    if (one_in(varying->dice, 3))
        add(varying);
    else
        propose_instead(varying->proposer, varying->plan, move);
}

static void nudge(const struct varying *varying)
{
    struct move *move = &varying->plan->moves[any_below(varying->dice, varying->plan->count)];
    move->to.x += either_way(varying->dice, LONGEST_NUDGE);
    if (one_in(varying->dice, 3))
        move->to.y += either_way(varying->dice, LONGEST_NUDGE);
    if (move->deed == DEED_PLACE || move->deed == DEED_CARRY)
        move->to = in_the_open(varying->proposer->study, move->tic, move->to);
}

static void shift(const struct varying *varying)
{
    struct move move = take_any(varying);
    move.tic += either_way(varying->dice, one_in(varying->dice, 4) ? LONGEST_ECHO : LONGEST_SHIFT);
    add_in_time(varying, move);
}

/* Weasels come at intervals, so what worked on one may work on the next. */
static void echo(const struct varying *varying)
{
    const struct move_plan *plan = varying->plan;
    struct move move = plan->moves[any_below(varying->dice, plan->count)];
    int32_t interval = study_before(varying->proposer->study, 0)->level->interval;
    if (one_in(varying->dice, 2))
        move.tic += interval * random_between(varying->dice, -1, 3);
    else
        move.tic += mostly_small(varying->dice, LONGEST_ECHO);
    add_in_time(varying, move);
}

static void borrow(const struct varying *varying)
{
    const struct move_plan *other = varying->other;
    if (one_in(varying->dice, 2))
        take_any(varying);
    bool takes_all = one_in(varying->dice, 2);
    for (int32_t i = 0; i < other->count; i++)
        if (takes_all || one_in(varying->dice, other->count))
            plan_add(varying->plan, other->moves[i]);
}

static const struct {
    int32_t weight;
    void (*change)(const struct varying *varying);
} changes[] = {
    {30, add},   {12, cut_and_add}, {4, leave_out}, {14, replace},
    {16, nudge}, {12, shift},       {4, echo},      {4, borrow},
};

void vary(const struct proposer *proposer, const struct move_plan *other, struct move_plan *plan)
{
    const struct varying varying = {proposer, other, plan, proposer->dice};
    int32_t weights[COUNT_OF(changes)];
    for (size_t i = 0; i < COUNT_OF(changes); i++)
        weights[i] = changes[i].weight;
    *plan = proposer->study->plan;
    do
        if (plan->count == 0)
            add(&varying);
        else
            changes[by_weight(proposer->dice, weights, COUNT_OF(changes))].change(&varying);
    while (one_in(proposer->dice, 4));
}
