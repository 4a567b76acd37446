#include "worlds/burrow/format/burrow_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "worlds/burrow/burrow_world.h"
#include "worlds/burrow/format/warnings.h"
#include "worlds/common/dialogue_section.h"

/* Stands for a cell whose letter was wrong or missing, so that one fault gives one problem. */
enum { TILE_UNREAD = TILE_COUNT };

struct burrow_reading {
    struct burrow_level *level;
    int32_t rows_read;
    int32_t *occupied_on; /* for each cell, the line that put an actor there, or 0 */
    size_t mover_capacity, wire_capacity;
    bool names_keeper;
};

static bool has_map(const struct burrow_reading *reading)
{
    return reading->occupied_on != NULL;
}

static bool is_row(const struct entry *entry)
{
    return entry_is(entry, "map", "row");
}

static int32_t count_characters(const char *text)
{
    int32_t count = 0;
    for (; *text; count++)
        text_next(&text);
    return count;
}

/* The width is the commonest length of row, so that the odd row out is the one blamed. */
static void measure_map(const struct document *document, struct level *level)
{
    int32_t rows_of_length[BURROW_LONGEST_SIDE + 1] = {0};
    for (size_t i = 0; i < document->count; i++) {
        if (!is_row(&document->entries[i]))
            continue;
        level->height = min32(level->height + 1, BURROW_LONGEST_SIDE);
        int32_t length =
            clamp32(count_characters(document->entries[i].value), 1, BURROW_LONGEST_SIDE);
        if (++rows_of_length[length] > rows_of_length[level->width])
            level->width = length;
    }
}

static void fail_letter(const struct entry *entry, const char *letter, const char *end, int32_t x)
{
    char known[2 * TILE_COUNT + 1] = "";
    for (enum tile tile = 0; tile < TILE_COUNT; tile++)
        text_append(known, sizeof known, " %c", tile_types[tile].letter);
    entry_fail(entry, "unknown tile '%.*s' at x = %d; the tiles are%s", (int)(end - letter), letter,
               x, known);
}

static void read_row(struct burrow_reading *reading, const struct entry *entry)
{
    struct burrow_level *level = reading->level;
    struct point cell = {0, reading->rows_read++};
    if (cell.y == BURROW_LONGEST_SIDE)
        entry_fail(entry, "too many rows; a burrow is at most %d by %d", BURROW_LONGEST_SIDE,
                   BURROW_LONGEST_SIDE);
    if (cell.y >= BURROW_LONGEST_SIDE)
        return;

    int32_t length = count_characters(entry->value);
    if (length == 0 || length > BURROW_LONGEST_SIDE)
        entry_fail(entry, "this row has %d tiles; a burrow is at least 1 by 1 and at most %d by %d",
                   length, BURROW_LONGEST_SIDE, BURROW_LONGEST_SIDE);
    else if (length != level->common.width)
        entry_fail(entry, "ragged map: this row has %d tiles, but every row must have %d", length,
                   level->common.width);

    for (const char *rest = entry->value; *rest && cell.x < BURROW_LONGEST_SIDE; cell.x++) {
        const char *letter = rest;
        enum tile tile = tile_from_letter(text_next(&rest));
        if (tile == TILE_COUNT)
            fail_letter(entry, letter, rest, cell.x);
        else if (length == level->common.width)
            level->tiles[burrow_level_index(level, cell)] = (uint8_t)tile;
    }
}

static struct point read_cell(struct words *words, const struct level *level, const char *x_name,
                              const char *y_name)
{
    int32_t x = words_number(words, x_name, 0, level->width - 1);
    return (struct point){x, words_number(words, y_name, 0, level->height - 1)};
}

static void read_mover(struct burrow_reading *reading, const struct entry *entry,
                       enum mover_kind kind)
{
    struct burrow_level *level = reading->level;
    if (kind == MOVER_KEEPER)
        reading->names_keeper = true;
    struct words words;
    words_start(&words, entry->value);
    struct mover_start start = {kind, read_cell(&words, &level->common, "X", "Y"),
                                .facing = DIRECTION_DOWN};
    if (mover_type(kind)->has_facing)
        start.facing = (enum direction)words_choice(&words, "the direction", direction_names);
    if (mover_type(kind)->has_habit)
        start.habit = (enum habit)words_choice(&words, "the habit", habit_names);
    if (!words_finish(&words, entry))
        return;

    int32_t *occupied_on = &reading->occupied_on[burrow_level_index(level, start.cell)];
    if (*occupied_on) {
        entry_fail(entry, "line %d already puts an actor at %d %d; a cell holds only one",
                   *occupied_on, start.cell.x, start.cell.y);
        return;
    }
    *occupied_on = entry->line;
    struct mover_start *movers = array_reserve(level->movers, &reading->mover_capacity,
                                               level->mover_count + 1, sizeof start);
    if (!movers) {
        entry_fail(entry, "out of memory");
        return;
    }
    level->movers = movers;
    movers[level->mover_count++] = start;
}

static void check_wire_end(const struct burrow_level *level, const struct entry *entry,
                           struct point cell, enum wiring wiring)
{
    uint8_t tile = level->tiles[burrow_level_index(level, cell)];
    if (tile == TILE_UNREAD || tile_types[tile].wiring == wiring)
        return;
    if (wiring == WIRING_SOURCE)
        entry_fail(entry,
                   "wire from nowhere: %d %d is %s, but a source must be a plate or a switch",
                   cell.x, cell.y, tile_types[tile].name);
    else
        entry_fail(
            entry,
            "wire to nowhere: %d %d is %s, but a target must be a door, a force floor or a den",
            cell.x, cell.y, tile_types[tile].name);
}

static void read_wire(struct burrow_reading *reading, const struct entry *entry)
{
    struct burrow_level *level = reading->level;
    struct words words;
    words_start(&words, entry->value);
    struct wire wire;
    wire.source = read_cell(&words, &level->common, "the source's X", "the source's Y");
    wire.target = read_cell(&words, &level->common, "the target's X", "the target's Y");
    if (!words_finish(&words, entry))
        return;
    check_wire_end(level, entry, wire.source, WIRING_SOURCE);
    check_wire_end(level, entry, wire.target, WIRING_TARGET);
    struct wire *wires =
        array_reserve(level->wires, &reading->wire_capacity, level->wire_count + 1, sizeof wire);
    if (!wires) {
        entry_fail(entry, "out of memory");
        return;
    }
    level->wires = wires;
    wires[level->wire_count++] = wire;
}

/* The rows have been read by now. */
static void check_map_key(void *context, const struct entry *entry)
{
    (void)context;
    entry_key(entry, (const char *const[]){"row", NULL});
}

static void read_objects_entry(void *context, const struct entry *entry)
{
    struct burrow_reading *reading = context;
    const char *names[MOVER_KIND_COUNT + 1] = {0};
    for (enum mover_kind kind = 0; kind < MOVER_KIND_COUNT; kind++)
        names[kind] = mover_types[kind]->name;
    int32_t kind = entry_key(entry, names);
    if (kind >= 0 && has_map(reading))
        read_mover(reading, entry, (enum mover_kind)kind);
}

static void read_wires_entry(void *context, const struct entry *entry)
{
    struct burrow_reading *reading = context;
    if (entry_key(entry, (const char *const[]){"wire", NULL}) >= 0 && has_map(reading))
        read_wire(reading, entry);
}

static const struct level_section sections[] = {
    {"map", .read = check_map_key, .verbatim = true},
    {"objects", .read = read_objects_entry},
    {"wires", .read = read_wires_entry},
    DIALOGUE_SECTION,
    {0},
};

/* At the section's heading, or else at the level's. */
static void fail_section(const struct document *document, const char *section, const char *cause)
{
    const struct entry *heading = document_find(document, section, NULL);
    entry_fail(heading ? heading : document_find(document, "level", NULL), "%s", cause);
}

/* The map comes first, wherever it stands, since the rest is checked against it. */
static void read_map(struct burrow_reading *reading, const struct document *document)
{
    struct burrow_level *level = reading->level;
    measure_map(document, &level->common);
    size_t area = burrow_level_area(level);
    if (area == 0) {
        fail_section(document, "map", "there is no map; [map] needs at least one row");
        return;
    }
    level->tiles = malloc(area);
    reading->occupied_on = level->tiles ? calloc(area, sizeof *reading->occupied_on) : NULL;
    if (!reading->occupied_on) {
        fail_section(document, "map", "out of memory");
        return;
    }
    memset(level->tiles, TILE_UNREAD, area);
    for (size_t i = 0; i < document->count; i++)
        if (is_row(&document->entries[i]))
            read_row(reading, &document->entries[i]);
}

static void read_text(const struct document *document, struct level *level)
{
    struct burrow_reading reading = {.level = (struct burrow_level *)level};
    read_map(&reading, document);
    level_read_entries(&burrow_reader, document, level, &reading);
    if (has_map(&reading))
        dialogue_read(&reading.level->dialogue, document, level);
    if (has_map(&reading) && !reading.names_keeper)
        fail_section(document, "objects", "there is no keeper; [objects] needs keeper = X Y DIR");
    if (document_is_sound(document) && !burrow_level_survey(reading.level))
        fail_section(document, "map", "out of memory");
    if (document_is_sound(document))
        burrow_warn_of_slips(reading.level, document);
    free(reading.occupied_on);
}

const struct level_reader burrow_reader = {
    .world = &burrow_world,
    .level_size = sizeof(struct burrow_level),
    .keys = (const struct level_key[]){{0}},
    .sections = sections,
    .read_text = read_text,
};
