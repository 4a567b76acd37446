#include "ui/grid/grid_advice.h"

#include "ui/grid/grid_controls.h"

static bool tell_of_action(const struct grid_rules *rules, const struct command *command,
                           struct short_text *deed)
{
    for (enum grid_action action = GRID_SWAP; action <= (rules->has_tools ? GRID_CYCLE : GRID_SWAP);
         action++) {
        struct command its = rules->action_command(action);
        if (!commands_same(command, &its))
            continue;
        if (action == GRID_SWAP)
            text_append(deed->text, sizeof deed->text, "swap to the next %s", rules->player_noun);
        else
            text_append(deed->text, sizeof deed->text, "%s",
                        action == GRID_DROP ? "drop a tool" : "cycle your tools");
        return true;
    }
    return false;
}

static void tell_of_keys(direction_set keys, struct short_text *deed)
{
    const char *joint = "go ";
    for (enum direction way = 0; way < DIRECTION_COUNT; way++)
        if (directions_have(keys, way)) {
            text_append(deed->text, sizeof deed->text, "%s%s", joint, direction_names[way]);
            joint = " and ";
        }
    if (keys & (keys - 1))
        text_append(deed->text, sizeof deed->text, " together");
}

/* A key may be down already, so the move is the first that is heeded, and not the first input. */
bool grid_advise(void *context, struct sim *sim, struct input_span found, struct advice *advice)
{
    const struct grid_rules *rules = ((const struct grid_controls *)context)->rules;
    *advice = (struct advice){.slack = GRID_WALK_FRAMES};
    while (!sim_has_ended(sim)) {
        advice->frame = sim->state->frame + 1;
        struct grid_player player;
        bool listens = clock_part(advice->frame) == FRAME_THIRD &&
                       rules->find_player(sim, &player) && player.is_at_rest && player.steers;
        sim_run_frame(sim);
        if (clock_part(advice->frame) != FRAME_THIRD)
            continue;
        if (listens && rules->held(sim))
            tell_of_keys(rules->held(sim), &advice->deed);
        struct input_span due = inputs_between(found, advice->frame - FRAME_THIRD, advice->frame);
        for (size_t i = 0; i < due.count; i++) {
            struct short_text action = {""};
            if (tell_of_action(rules, &due.items[i].command, &action))
                text_append(advice->deed.text, sizeof advice->deed.text, "%s%s",
                            *advice->deed.text ? ", and " : "", action.text);
        }
        if (*advice->deed.text)
            return true;
    }
    return false;
}
