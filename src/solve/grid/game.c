#include "solve/grid/game.h"

#include "base/array.h"
#include "worlds/burrow/burrow_world.h"
#include "worlds/cc2/cc2_world.h"

const struct searched_game *grid_game_of(const struct world *world)
{
    if (world == &burrow_world)
        return &burrow_game;
    return world == &cc2_world ? &cc2_game : NULL;
}

size_t grid_choices(const struct searched_game *game, const struct sim *sim, bool roughly,
                    struct choice choices[MOST_KEY_CHOICES])
{
    /* Opposite keys cancel, so no other set does anything new. */
    static const uint8_t key_sets[] = {0,
                                       UP_SIDE,
                                       RIGHT_SIDE,
                                       DOWN_SIDE,
                                       LEFT_SIDE,
                                       UP_SIDE | RIGHT_SIDE,
                                       UP_SIDE | LEFT_SIDE,
                                       DOWN_SIDE | RIGHT_SIDE,
                                       DOWN_SIDE | LEFT_SIDE};
    _Static_assert(COUNT_OF(key_sets) << MOST_PRESSES == MOST_KEY_CHOICES, "there is room for all");
    if (!game->may_heed(sim)) {
        choices[0] = (struct choice){0};
        return 1;
    }
    bool is_plain = roughly && game->is_plain && game->is_plain(sim);
    size_t sets = is_plain ? 1 + DIRECTION_COUNT : COUNT_OF(key_sets);
    uint32_t possible = game->presses(sim);
    size_t count = 0;
    for (uint32_t presses = 0; presses <= possible; presses++)
        for (size_t i = 0; (presses & ~possible) == 0 && i < sets; i++)
            choices[count++] = (struct choice){key_sets[i], (uint8_t)presses, .is_heeded = true};
    return count;
}

void grid_step(const struct searched_game *game, struct sim *sim, struct choice choice)
{
    struct input inputs[1 + MOST_PRESSES];
    frame_count next = sim->state->frame + 1;
    size_t count = 0;
    if (choice.is_heeded)
        inputs[count++] = (struct input){next, game->hold(choice.keys)};
    for (int32_t which = 0; which < MOST_PRESSES; which++)
        if (choice.presses >> which & 1)
            inputs[count++] = (struct input){next, game->press(which)};
    sim->inputs = (struct input_span){inputs, count};
    sim_run_until(sim, next_tic_end(sim->state->frame));
    sim->inputs = (struct input_span){0};
}
