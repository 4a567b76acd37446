/* Wires, the clock and the outcome. */
#include "base/array.h"
#include "support/burrows.h"
#include "support/suite.h"

/* clang-format off */
static const struct scenario scenarios[] = {
    {"nothing is powered at time 0, so a switch that starts on acts on 1.0",
     "SD.", "keeper 2 0 up; wire 0 0 1 0", "",
     {"0 @1,0: door_closed", "1.0 @1,0: door_open"}},
    {"one switch feeds two wires at once",
     ".sDd", "keeper 0 0 up; wire 1 0 2 0; wire 1 0 3 0", "1 hold right; 2 hold none",
     {"5.2 @2,0: door_closed", "5.2 @3,0: door_open", "6.0 @2,0: door_open",
      "6.0 @3,0: door_closed"}},
    {"a switch reached on a .0 acts on the .1",
     "..s#D", "keeper 0 0 up; block 1 0; wire 2 0 4 0", "1 hold right",
     {"5.0 @4,0: door_closed", "5.1 @4,0: door_open"}},
    {"a target is powered while any source is on",
     "pp.D", "keeper 1 0 up; block 0 0; wire 0 0 3 0; wire 1 0 3 0", "1 hold right; 2 hold none",
     {"1.0 @3,0: door_open", "9 @3,0: door_open"}},
    {"an arrow reverses when power comes, and not when it goes",
     "p.#^", "keeper 0 0 up; wire 0 0 3 0", "1 hold right; 2 hold left",
     {"1.0 @3,0: force_down", "9.0 @3,0: force_down", "9.1 @3,0: force_up"}},
    {"a gripped mover keeps its facing through a flip",
     ".>./p..", "keeper 1 0 up; block 0 1; wire 0 1 1 0", "",
     {"1.0 @1,0: force_left", "1.0 #0: 1,0 right sliding", "1.1 #0: 2,0 right moving"}},
    {"a door closes harmlessly on a keeper, who may leave",
     "pD.", "keeper 0 0 up; wire 0 0 1 0", "1 hold right",
     {"2.0 @1,0: door_closed", "5.1 #0: 1,0 right idle", "5.2 #0: 2,0 right moving"}},
    {"dens make keepers in reading order, whatever the order of their wires",
     "pn/nn", "keeper 0 0 up; block 1 1; wire 0 0 1 1; wire 0 0 0 1; wire 0 0 1 0", "",
     {"1.0 #2: 1,0 down idle", "1.0 #3: 0,1 down idle", "9 #4: gone", "9 active: 0"}},
    {"an id is never used again",
     ".~/.p/n#", "keeper 0 1 up; weasel 0 0 right tank; wire 1 1 0 2", "3 hold right",
     {"5.1 #1: gone", "7.1 #1: gone", "7.1 #2: 0,2 down idle"}},
    {"a bonus starts a stopped clock",
     ".+", "keeper 0 0 up", "1 hold right",
     {"5.0 clock_running: 0", "5.1 clock: 10", "5.2 clock_tics: 199", "204.1 outcome: playing",
      "204.2 outcome: lost"}},
    {"a penalty that would leave exactly 0 empties the clock",
     ".-", "keeper 0 0 up; time 11", "17 hold right",
     {"21.0 clock_tics: 200", "21.1 clock_tics: 1", "21.2 outcome: lost"}},
    {"a clock emptied on a .0 runs out on the .1",
     ">-", "keeper 0 0 up", "",
     {"5.0 clock: 1", "5.0 outcome: playing", "5.1 clock: 0", "5.1 outcome: lost"}},
    {"a bonus on the next frame saves an emptied clock, which still loses its tic",
     ".+/>-", "keeper 0 0 up; keeper 0 1 up", "1 hold right",
     {"5.0 clock_tics: 1", "5.1 clock_tics: 200", "5.2 clock_tics: 199"}},
    {"a clock emptied on a .2 loses nothing until the .0",
     ">_-/#.#", "keeper 0 0 up; keeper 1 0 up", "1 swap; 2 hold down; 3 hold none",
     {"3.0 #0: 1,0 right sliding", "8.1 clock: 0", "8.2 clock: 1", "8.2 outcome: playing",
      "9.0 outcome: lost"}},
    {"when too many exit, nobody gets control",
     ".E/nE/n./S#", "keeper 0 0 up; wire 0 3 0 1; wire 0 3 0 2",
     "1 swap; 1 hold right; 2 hold none",
     {"1.2 #1: 1,1 right moving", "5.1 outcome: stuck", "5.1 active: -1"}},
    {"a death comes before being stuck",
     ".E##/nE#S/>__n", "keeper 0 0 up; block 0 2; wire 3 1 0 1; wire 3 1 3 2",
     "1 swap; 1 hold right",
     {"5.0 outcome: playing", "5.1 exited: 2", "5.1 #3: gone", "5.1 outcome: lost"}},
    {"an exit's penalty is paid by the first keeper only",
     ".X.", "keeper 0 0 up; keeper 2 0 up; time 15", "1 hold right; 2 hold left",
     {"5.1 clock_tics: 96", "5.1 @1,0: exit", "9.1 clock_tics: 92", "9.1 outcome: won"}},
};
/* clang-format on */

START_TEST(the_rule_holds)
{
    scenario_check(&scenarios[_i]);
}
END_TEST

static void note_edit(void *context, const struct sim *sim, const struct event *event)
{
    (void)sim;
    if (event->kind == EVENT_EDIT && event->text)
        text_append(context, 400, "%d: %s|", event->entity ? event->entity->id : NOBODY,
                    event->text);
}

static const struct {
    const char *map, *things, *told;
} wirings[] = {
    {".p../D...", "keeper 0 0 right; wire 1 0 0 1",
     "0: the wire from the plate at 1,0, which keeper 0 pressed|0: the wire from the plate at 1,0, "
     "which keeper 0 stepped off|"},
    {"..p/D.s", "keeper 0 0 right; block 1 0; wire 2 1 0 1; wire 2 0 0 1",
     "1: the wire from the plate at 2,0, which block 1 pressed|"},
    {".s./>..", "keeper 0 0 right; wire 1 0 0 1",
     "0: the wire from the switch at 1,0, which keeper 0 flipped|"},
    {".#S/D..", "keeper 0 0 right; wire 2 0 0 1",
     "-1: the wire from the switch at 2,0, which was on from the start|"},
};

START_TEST(an_edit_names_its_wire_and_who_worked_it)
{
    char told[400] = "";
    struct dig dig = dig_start(wirings[_i].map, wirings[_i].things, "1 hold right");
    dig.sim->observer = &(struct observer){note_edit, .context = told};
    sim_run_until(dig.sim, 90);
    ck_assert_str_eq(told, wirings[_i].told);
    dig_free(&dig);
}
END_TEST

void add_tests(struct suite *suite)
{
    add_loop_test(suite, the_rule_holds, 0, COUNT_OF(scenarios));
    add_loop_test(suite, an_edit_names_its_wire_and_who_worked_it, 0, COUNT_OF(wirings));
}
