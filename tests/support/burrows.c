#include "support/burrows.h"

#include <stdlib.h>
#include <string.h>

#include "sim/random.h"
#include "worlds/burrow/machines.h"

enum { TEXT_SIZE = 4096 };

static const char *section_of(const char *thing)
{
    if (strncmp(thing, "wire", 4) == 0)
        return "wires";
    return strncmp(thing, "time", 4) == 0 ? "level" : "objects";
}

struct dig dig_start(const char *map, const char *things, const char *inputs)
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
    for (things += strspn(things, "; "); *things; things = write_first_entry(out, things))
        fprintf(out, "[%s]\n", section_of(things));
    fclose(out);
    struct dig dig = dig_from_text(text, inputs);
    free(text);
    return dig;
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

void scenario_check(const struct scenario *scenario)
{
    dig_check(dig_start(scenario->map, scenario->things, scenario->inputs), scenario);
}
