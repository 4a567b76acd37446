#include "support/burrows.h"

#include <stdlib.h>
#include <string.h>

#include "formats/level_file.h"
#include "sim/random.h"
#include "support/suite.h"
#include "worlds/burrow/burrow_world.h"
#include "worlds/burrow/machines.h"

enum { TEXT_SIZE = 4096, ANSWER_SIZE = 64 };

static void write_entries(FILE *out, const char *lines, bool has_sections)
{
    while (*(lines += strspn(lines, "; "))) {
        int key = (int)strcspn(lines, " ");
        int length = (int)strcspn(lines, ";");
        if (has_sections)
            fprintf(out, "[%s]\n",
                    strncmp(lines, "wire", 4) == 0   ? "wires"
                    : strncmp(lines, "time", 4) == 0 ? "level"
                                                     : "objects");
        fprintf(out, "%.*s =%.*s\n", key, lines, length - key, lines + key);
        lines += length;
    }
}

static struct level *parse_level(const char *map, const char *things, struct problems *problems)
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    fputs("[level]\nformat = 1\nkind = burrow\n[map]\n", out);
    for (; *map; map += *map == '/') {
        int length = (int)strcspn(map, "/");
        fprintf(out, "row = %.*s\n", length, map);
        map += length;
    }
    write_entries(out, things, true);
    fclose(out);
    struct level *level = level_parse("dig.level", text, size, problems);
    free(text);
    return level;
}

static struct replay *parse_replay(const char *inputs, struct problems *problems)
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    fputs("[replay]\nformat = 1\n[input]\n", out);
    write_entries(out, inputs, false);
    fclose(out);
    struct replay *replay = replay_parse("dig.replay", text, size, &burrow_world, problems);
    free(text);
    return replay;
}

struct dig dig_start(const char *map, const char *things, const char *inputs)
{
    struct problems problems = {0};
    struct dig dig = {.level = parse_level(map, things, &problems)};
    dig.replay = parse_replay(inputs, &problems);
    ck_assert_msg(dig.level && dig.replay, "%s", problems_first(&problems));
    dig.sim = sim_start(dig.level);
    dig.sim->inputs = replay_inputs(dig.replay);
    return dig;
}

void dig_free(struct dig *dig)
{
    sim_free(dig->sim);
    replay_free(dig->replay);
    level_free(dig->level);
}

enum { JUMBLE_SIDE = 7, JUMBLE_AREA = JUMBLE_SIDE * JUMBLE_SIDE, JUMBLE_TICS = 100 };

static const char *any_way(uint32_t *seed)
{
    return direction_names[random_between(seed, 0, DIRECTION_COUNT - 1)];
}

static void jumble_actor(char *things, uint32_t *seed, int32_t cell)
{
    int32_t kind = cell == 0 ? MOVER_KEEPER : random_between(seed, 0, 3 * MOVER_KIND_COUNT);
    if (kind >= MOVER_KIND_COUNT)
        return;
    text_append(things, TEXT_SIZE, ";%s %d %d", mover_types[kind]->name, cell % JUMBLE_SIDE,
                cell / JUMBLE_SIDE);
    if (kind <= MOVER_WEASEL)
        text_append(things, TEXT_SIZE, " %s", any_way(seed));
    if (kind == MOVER_WEASEL)
        text_append(things, TEXT_SIZE, " %s", habit_names[random_between(seed, 0, HABIT_CHASER)]);
}

static void jumble_wires(char *things, uint32_t *seed, const enum tile *tiles)
{
    for (int32_t attempt = 0; attempt < 4 * JUMBLE_AREA; attempt++) {
        int32_t from = random_between(seed, 0, JUMBLE_AREA - 1);
        int32_t to = random_between(seed, 0, JUMBLE_AREA - 1);
        if (tile_types[tiles[from]].wiring == WIRING_SOURCE &&
            tile_types[tiles[to]].wiring == WIRING_TARGET)
            text_append(things, TEXT_SIZE, ";wire %d %d %d %d", from % JUMBLE_SIDE,
                        from / JUMBLE_SIDE, to % JUMBLE_SIDE, to / JUMBLE_SIDE);
    }
}

struct dig dig_at_random(uint32_t seed)
{
    static const char commoner[] = "....._>^T";
    char map[TEXT_SIZE] = "";
    char things[TEXT_SIZE] = "";
    char inputs[TEXT_SIZE] = "";
    enum tile tiles[JUMBLE_AREA];
    for (int32_t cell = 0; cell < JUMBLE_AREA; cell++) {
        int32_t pick = random_between(&seed, 0, 2 * TILE_COUNT);
        tiles[cell] = pick < TILE_COUNT
                          ? (enum tile)pick
                          : tile_from_letter((uint8_t)commoner[(size_t)pick % strlen(commoner)]);
        text_append(map, TEXT_SIZE, "%c%s", tile_types[tiles[cell]].letter,
                    cell % JUMBLE_SIDE == JUMBLE_SIDE - 1 ? "/" : "");
        jumble_actor(things, &seed, cell);
    }
    jumble_wires(things, &seed, tiles);
    for (int32_t tic = 1; tic < JUMBLE_TICS; tic += random_between(&seed, 1, 6)) {
        text_append(inputs, TEXT_SIZE, ";%d hold %s", tic, any_way(&seed));
        if (random_between(&seed, 0, 2) == 0)
            text_append(inputs, TEXT_SIZE, " %s", any_way(&seed));
        if (random_between(&seed, 0, 3) == 0)
            text_append(inputs, TEXT_SIZE, ";%d swap", tic);
    }
    return dig_start(map, things, inputs);
}

static void describe_attribute(char *answer, const struct sim *sim, const struct attribute *table,
                               const char *name, const void *record)
{
    const struct attribute *attribute = attribute_find(table, name);
    ck_assert_msg(attribute, "there is no attribute %s", name);
    struct value value = attribute_value(attribute, sim, record);
    if (value.kind == VALUE_NAME)
        text_append(answer, ANSWER_SIZE, "%s", value.name);
    else
        text_append(answer, ANSWER_SIZE, "%d", value.number);
}

static void describe(char *answer, const struct sim *sim, const char *subject)
{
    char *rest;
    int32_t number = (int32_t)strtol(subject + 1, &rest, 10);
    const struct mover *mover = (const struct mover *)sim_find(sim, FAMILY_ACTOR, number);
    if (subject[0] == '@')
        text_append(answer, ANSWER_SIZE, "%s",
                    burrow_world.terrain_at(
                        sim, (struct point){number, (int32_t)strtol(rest + 1, NULL, 10)}));
    else if (strcmp(subject, "outcome") == 0)
        text_append(answer, ANSWER_SIZE, "%s", outcome_names[sim->state->outcome]);
    else if (subject[0] != '#')
        describe_attribute(answer, sim, burrow_world.attributes, subject, sim->state);
    else if (!mover)
        text_append(answer, ANSWER_SIZE, "gone");
    else if (*rest == '.')
        describe_attribute(answer, sim, sim_type(sim, &mover->entity)->attributes, rest + 1, mover);
    else
        text_append(answer, ANSWER_SIZE, "%d,%d %s %s", mover->cell.x, mover->cell.y,
                    direction_names[mover->facing], mover_state_names[mover->entity.state]);
}

void scenario_check(const struct scenario *scenario)
{
    struct dig dig = dig_start(scenario->map, scenario->things, scenario->inputs);
    ck_assert_ptr_nonnull(scenario->claims[0]);
    for (size_t i = 0; i < MOST_CLAIMS && scenario->claims[i]; i++) {
        char time[ANSWER_SIZE];
        char subject[ANSWER_SIZE];
        char claimed[ANSWER_SIZE];
        char answer[ANSWER_SIZE] = "";
        frame_count frame;
        ck_assert_int_eq(
            sscanf(scenario->claims[i], "%63s %63[^:]: %63[^;]", time, subject, claimed), 3);
        ck_assert(clock_parse(time, FRAME_THIRD, &frame));
        sim_run_until(dig.sim, frame);
        describe(answer, dig.sim, subject);
        ck_assert_msg(dig.sim->state->frame == frame && strcmp(answer, claimed) == 0,
                      "%s: claimed \"%s\", but at %s it is \"%s\"", scenario->rule,
                      scenario->claims[i], clock_format(dig.sim->state->frame).text, answer);
    }
    dig_free(&dig);
}
