#include "solve/grid/grid_search.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/array.h"
#include "base/must.h"
#include "solve/grid/visited.h"

/* A share has about so many bytes of states, and so takes a millisecond or two. */
enum { SHARE_BYTES = 1 << 19 };

/* How a position was reached. The first position is its own parent. */
struct trail {
    uint32_t parent;
    struct choice choice;
};

struct grid_search {
    struct search_status search;
    const struct quest *quest;
    const struct sim *start;
    struct packing packing;

    int32_t tic; /* the one that leads from `present` to `next` */
    struct position_list present, next;
    size_t handed_out; /* bytes of `present` */
    int32_t busy;      /* workers */
    size_t workers_bytes;

    struct visited visited;
    struct trail *trails;
    size_t trail_count, trail_capacity;
    uint32_t best; /* a trail */
    int32_t least_left;
};

struct grid_worker {
    const struct grid_search *search;
    struct sim *parent, *child;
    size_t start, end; /* its share of the search's `present` */
    struct position_list found;
    size_t found_count;
    size_t counted_bytes; /* of it, in the search's `workers_bytes` */
    int64_t runs;
    bool has_won;
    struct trail win;
};

static uint32_t add_trail(struct grid_search *search, struct trail trail)
{
    search->trails = must(array_reserve(search->trails, &search->trail_capacity,
                                        search->trail_count + 1, sizeof trail));
    search->trails[search->trail_count] = trail;
    return (uint32_t)search->trail_count++;
}

static void begin_pass(struct grid_search *search)
{
    search->tic = clock_tic(search->start->state->frame + 1) - 1;
    search->present.size = search->next.size = search->handed_out = search->trail_count = 0;
    visited_free(&search->visited);
    search->best = add_trail(search, (struct trail){0});
    search->least_left = search->packing.game->left_to_do(search->start);

    struct sim *copy = must(sim_clone(search->start));
    visited_add(&search->visited, position_pack(&search->next, &search->packing, copy));
    sim_free(copy);
}

static struct search_status *begin(const struct quest *quest, const struct sim *start)
{
    struct grid_search *search = must_allocate(1, sizeof *search);
    search->quest = quest;
    search->start = start;
    search->packing =
        (struct packing){grid_game_of(start->world), must(sim_clone(start)), .blurs = true};
    search->packing.game->simplify(search->packing.first);
    search->packing.game->blur(search->packing.first);
    begin_pass(search);
    return &search->search;
}

static void end(struct search_status *common)
{
    struct grid_search *search = (struct grid_search *)common;
    sim_free(search->packing.first);
    free(search->present.bytes);
    free(search->next.bytes);
    visited_free(&search->visited);
    free(search->trails);
    free(search);
}

static void *hire(struct search_status *common, int32_t number)
{
    (void)number;
    struct grid_search *search = (struct grid_search *)common;
    struct grid_worker *worker = must_allocate(1, sizeof *worker);
    worker->search = search;
    worker->parent = must(sim_start(search->quest->level));
    worker->child = must(sim_start(search->quest->level));
    search->workers_bytes += 2 * search->start->state_size;
    return worker;
}

static void dismiss(void *context)
{
    struct grid_worker *worker = context;
    sim_free(worker->parent);
    sim_free(worker->child);
    free(worker->found.bytes);
    free(worker);
}

/* A grid's score is its seconds, rounded up. */
static void begin_next_tic(struct grid_search *search)
{
    struct position_list spent = search->present;
    search->present = search->next;
    search->next = (struct position_list){spent.bytes, 0, spent.capacity};
    search->handed_out = 0;
    search->tic++;
    int32_t score = ceiling_div(search->tic, search->start->world->tics_per_second);
    if (search->present.size > 0 && score < search->quest->under)
        return;
    if (search->packing.blurs) {
        search->packing.blurs = false;
        begin_pass(search);
    } else {
        search->search.state = SEARCH_EXHAUSTED;
    }
}

static bool hand_out(struct search_status *common, void *context)
{
    struct grid_search *search = (struct grid_search *)common;
    struct grid_worker *worker = context;
    while (search->handed_out == search->present.size && search->busy == 0 &&
           common->state == SEARCH_GOING)
        begin_next_tic(search);
    if (search->handed_out == search->present.size || common->state != SEARCH_GOING)
        return false;

    worker->start = search->handed_out;
    for (size_t bytes = 0; bytes < SHARE_BYTES && search->handed_out < search->present.size;
         bytes += search->start->state_size)
        search->handed_out += position_size(position_at(&search->present, search->handed_out));
    worker->end = search->handed_out;
    search->busy++;
    return true;
}

static void try_choices(struct grid_worker *worker, const struct packed_position *position)
{
    const struct packing *packing = &worker->search->packing;
    const struct searched_game *game = packing->game;
    position_unpack(position, packing, worker->parent);
    struct choice choices[MOST_KEY_CHOICES];
    size_t count = grid_choices(game, worker->parent, packing->blurs, choices);
    for (size_t i = 0; i < count && !worker->has_won; i++) {
        sim_copy(worker->child, worker->parent);
        grid_step(game, worker->child, choices[i]);
        worker->runs++;
        if (worker->child->state->outcome == OUTCOME_WON) {
            worker->has_won = true;
            worker->win = (struct trail){position->trail, choices[i]};
        } else if (!sim_has_ended(worker->child)) {
            struct packed_position *found = position_pack(&worker->found, packing, worker->child);
            found->trail = position->trail;
            found->choice = choices[i];
            worker->found_count++;
        }
    }
}

static void work(void *context, const atomic_bool *is_stopping)
{
    struct grid_worker *worker = context;
    worker->found.size = worker->found_count = 0;
    worker->runs = 0;
    for (size_t at = worker->start; at < worker->end && !worker->has_won && !*is_stopping;) {
        const struct packed_position *position = position_at(&worker->search->present, at);
        try_choices(worker, position);
        at += position_size(position);
    }
}

/* An array's spare room is never touched, and so takes no memory; but `present` and `next` swap. */
static bool has_room_for(const struct grid_search *search, const struct grid_worker *worker)
{
    size_t bytes = search->workers_bytes + visited_bytes(&search->visited, worker->found_count) +
                   (search->trail_count + worker->found_count) * sizeof *search->trails +
                   search->present.capacity + search->next.capacity + worker->found.size;
    return bytes <= search->quest->memory;
}

static void keep_new_positions(struct grid_search *search, const struct position_list *found)
{
    for (size_t at = 0; at < found->size; at += position_size(position_at(found, at))) {
        const struct packed_position *position = position_at(found, at);
        if (!visited_add(&search->visited, position))
            continue;
        uint32_t trail = add_trail(search, (struct trail){position->trail, position->choice});
        position_list_add(&search->next, position)->trail = trail;
        if (position->left_to_do < search->least_left) {
            search->least_left = position->left_to_do;
            search->best = trail;
        }
    }
}

static void hand_in(struct search_status *common, void *context)
{
    struct grid_search *search = (struct grid_search *)common;
    struct grid_worker *worker = context;
    search->busy--;
    common->runs += worker->runs;
    search->workers_bytes += worker->found.capacity - worker->counted_bytes;
    worker->counted_bytes = worker->found.capacity;
    if (common->state != SEARCH_GOING)
        return;
    if (worker->has_won) {
        search->best = add_trail(search, worker->win);
        common->state = SEARCH_WON;
    } else if (has_room_for(search, worker)) {
        keep_new_positions(search, &worker->found);
    } else {
        common->state = SEARCH_FULL;
    }
}

static void add_inputs(const struct grid_search *search, const struct choice *choices, size_t count,
                       struct input_list *inputs)
{
    enum { UNKNOWN_KEYS = -1 };
    const struct searched_game *game = search->packing.game;
    frame_count frame = search->start->state->frame;
    int32_t held = frame == 0 ? 0 : UNKNOWN_KEYS;
    if (game->release && frame > 0)
        input_list_add(inputs, (struct input){frame + 1, game->release()});
    for (size_t i = 0; i < count; i++, frame = next_tic_end(frame)) {
        if (choices[i].is_heeded && choices[i].keys != held) {
            held = choices[i].keys;
            input_list_add(inputs, (struct input){frame + 1, game->hold(choices[i].keys)});
        }
        for (int32_t which = 0; which < MOST_PRESSES; which++)
            if (choices[i].presses >> which & 1)
                input_list_add(inputs, (struct input){frame + 1, game->press(which)});
    }
    /* The trail ends here, and a key left down might undo it. */
    if (search->search.state != SEARCH_WON && held != 0)
        input_list_add(inputs, (struct input){frame + 1, game->hold(0)});
}

static bool best(const struct search_status *common, struct input_list *inputs)
{
    const struct grid_search *search = (const struct grid_search *)common;
    size_t count = 0;
    for (uint32_t at = search->best; at != 0; at = search->trails[at].parent)
        count++;
    struct choice *choices = must_allocate(count, sizeof *choices);
    size_t place = count;
    for (uint32_t at = search->best; at != 0; at = search->trails[at].parent)
        choices[--place] = search->trails[at].choice;
    add_inputs(search, choices, count, inputs);
    free(choices);
    return common->state == SEARCH_WON;
}

static struct short_text describe(const struct search_status *common)
{
    const struct grid_search *search = (const struct grid_search *)common;
    struct short_text words;
    snprintf(words.text, sizeof words.text, "%zu positions in the level's first %d s",
             search->visited.count,
             ceiling_div(search->tic, search->start->world->tics_per_second));
    return words;
}

const struct strategy grid_strategy = {begin, end,     hire, dismiss, hand_out,
                                       work,  hand_in, best, describe};
