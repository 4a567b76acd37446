/* The lines that name cells: a burrow's wires, the clues of hints, and areas of dialogue. */
#include <stdlib.h>

#include "base/array.h"
#include "base/must.h"
#include "edit/grid/plan_parts.h"
#include "edit/text/value.h"
#include "worlds/burrow/state/tile.h"

enum { TIE_NUMBERS = 4 };

bool plan_can_tie(const struct plan *plan, enum tie_kind kind, int32_t end, struct point at)
{
    if (!box_contains(plan->bounds, at))
        return false;
    uint8_t terrain = plan_at(plan, at)->square.tile.terrain;
    if (kind == TIE_WIRE)
        return tile_types[terrain].wiring == (end == 0 ? WIRING_SOURCE : WIRING_TARGET);
    return kind == TIE_AREA || terrain == CC2_HINT;
}

static bool is_sound(const struct plan *plan, const struct plan_tie *tie)
{
    return plan_can_tie(plan, tie->kind, 0, tie->ends[0]) &&
           plan_can_tie(plan, tie->kind, 1, tie->ends[1]);
}

struct plan_tie *plan_add_tie(struct plan *plan, struct plan_tie tie)
{
    plan->ties =
        must(array_reserve(plan->ties, &plan->tie_capacity, plan->tie_count + 1, sizeof tie));
    tie.was_at[0] = tie.ends[0];
    tie.was_at[1] = tie.ends[1];
    tie.was_sound = is_sound(plan, &tie);
    plan->ties[plan->tie_count] = tie;
    return &plan->ties[plan->tie_count++];
}

/* An area's last two numbers are its size. */
static void read_numbers(struct plan *plan, const struct ini_line *line, enum tie_kind kind)
{
    int32_t numbers[TIE_NUMBERS];
    for (int32_t i = 0; i < TIE_NUMBERS; i++)
        if (!value_number(line, i, &numbers[i]))
            return;
    struct point first = {numbers[0], numbers[1]}, second = {numbers[2], numbers[3]};
    if (kind == TIE_AREA)
        second = (struct point){first.x + second.x - 1, first.y + second.y - 1};
    plan_add_tie(plan, (struct plan_tie){kind, *line, .ends = {first, second}});
}

/* Hints count from 1 in reading order. False if there are not so many. */
static bool find_hint(const struct plan *plan, int32_t number, struct point *at)
{
    for (int32_t i = 0; i < plan_area(plan); i++)
        if (plan->cells[i].square.tile.terrain == CC2_HINT && --number == 0) {
            *at = plan_place(plan, i);
            return true;
        }
    return false;
}

static void read_clue(struct plan *plan, const struct source_entry *entry)
{
    struct words key;
    words_start(&key, entry->key);
    struct point at = {words_number(&key, "X", 0, INT16_MAX), 0};
    int32_t number = words_remain(&key) ? 0 : at.x;
    if (!number)
        at.y = words_number(&key, "Y", 0, INT16_MAX);
    if (words_end(&key) && (!number || find_hint(plan, number, &at)))
        plan_add_tie(plan,
                     (struct plan_tie){TIE_CLUE, entry->line, {at, at}, .hint_number = number});
}

void plan_read_ties(struct plan *plan)
{
    bool has_legend = kit_has_legend(plan->kit);
    for (struct source_entry entry = source_entries(plan->text); source_entry_next(&entry);) {
        if (source_entry_is(&entry, "dialogue", "area") ||
            source_entry_is(&entry, "dialogue", "repeat-area"))
            read_numbers(plan, &entry.line, TIE_AREA);
        else if (!has_legend && source_entry_is(&entry, "wires", "wire"))
            read_numbers(plan, &entry.line, TIE_WIRE);
        else if (has_legend && source_entry_is(&entry, "clues", NULL))
            read_clue(plan, &entry);
    }
}

static struct short_text places_text(const struct point *places, int32_t count)
{
    struct short_text text = {""};
    for (int32_t i = 0; i < count; i++)
        text_append(text.text, sizeof text.text, "%s%d %d", i ? " " : "", places[i].x, places[i].y);
    return text;
}

static void add_line(const struct plan_tie *tie, struct rewrite *rewrite)
{
    if (tie->kind == TIE_WIRE) {
        rewrite_add(rewrite, "wires", "wire", places_text(tie->ends, 2).text);
        return;
    }
    char *clue = span_copy(tie->line.value);
    rewrite_add(rewrite, "clues", places_text(tie->ends, 1).text, clue);
    free(clue);
}

/* A clue that goes by number does so for as long as that is still its hint's. */
static bool has_changed(const struct plan *plan, const struct plan_tie *tie)
{
    struct point at;
    if (tie->hint_number)
        return !find_hint(plan, tie->hint_number, &at) || !points_same(at, tie->ends[0]);
    return !points_same(tie->ends[0], tie->was_at[0]) || !points_same(tie->ends[1], tie->was_at[1]);
}

static void change_line(const struct plan_tie *tie, char **line)
{
    if (tie->kind == TIE_CLUE) {
        source_set_key(line, 1, places_text(tie->ends, 1).text);
        return;
    }
    struct point first = tie->ends[0], second = tie->ends[1];
    if (tie->kind == TIE_AREA)
        second = (struct point){second.x - first.x + 1, second.y - first.y + 1};
    const int32_t numbers[TIE_NUMBERS] = {first.x, first.y, second.x, second.y};
    for (int32_t i = 0; i < TIE_NUMBERS; i++)
        value_set_number(line, 1, i, numbers[i]);
}

void plan_write_ties(struct plan *plan, struct rewrite *rewrite)
{
    for (size_t i = 0; i < plan->tie_count; i++) {
        const struct plan_tie *tie = &plan->ties[i];
        bool goes = tie->is_gone || (tie->was_sound && !is_sound(plan, tie));
        if (tie->is_copy || !tie->line.number) {
            add_line(tie, rewrite);
        } else if (goes) {
            rewrite_remove(rewrite, tie->line.number);
            plan->losses.ties[tie->kind]++;
        } else if (has_changed(plan, tie)) {
            change_line(tie, rewrite_line(rewrite, tie->line.number));
        }
    }
}
