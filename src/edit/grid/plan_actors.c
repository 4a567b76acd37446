/* The lines of a burrow's [objects]. One that is wrong is left as it is. */
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/must.h"
#include "edit/grid/plan_parts.h"
#include "edit/text/value.h"
#include "worlds/burrow/state/mover.h"

enum { WORD_X, WORD_Y, WORD_FACING, WORD_HABIT };

static void read_actor(struct plan *plan, const struct ini_line *line, enum mover_kind kind)
{
    char *value = span_copy_plainly(line->value);
    struct words words;
    words_start(&words, value);
    struct plan_actor actor = {line->number, .piece = {(uint8_t)kind, .facing = DIRECTION_DOWN}};
    actor.at.x = words_number(&words, "X", 0, plan->bounds.width - 1);
    actor.at.y = words_number(&words, "Y", 0, plan->bounds.height - 1);
    if (mover_type(kind)->has_facing)
        actor.piece.facing = (uint8_t)words_choice(&words, "the direction", direction_names);
    if (mover_type(kind)->has_habit)
        actor.piece.detail = (uint8_t)words_choice(&words, "the habit", habit_names);
    struct plan_cell *cell = plan_at(plan, actor.at);
    if (words_end(&words) && !cell->actor) {
        plan->actors = must(array_reserve(plan->actors, &plan->actor_capacity,
                                          plan->actor_count + 1, sizeof actor));
        plan->actors[plan->actor_count++] = actor;
        cell->actor = (int32_t)plan->actor_count;
        cell->square.pieces[cell->square.piece_count++] = actor.piece;
    }
    free(value);
}

void plan_read_actors(struct plan *plan)
{
    for (struct source_entry entry = source_entries(plan->text); source_entry_next(&entry);)
        for (enum mover_kind kind = 0; kind < MOVER_KIND_COUNT; kind++)
            if (source_entry_is(&entry, "objects", mover_types[kind]->name))
                read_actor(plan, &entry.line, kind);
}

static struct short_text value_of(struct point at, struct piece piece)
{
    struct short_text value = {""};
    text_append(value.text, sizeof value.text, "%d %d", at.x, at.y);
    if (mover_type(piece.kind)->has_facing)
        text_append(value.text, sizeof value.text, " %s", direction_names[piece.facing]);
    if (mover_type(piece.kind)->has_habit)
        text_append(value.text, sizeof value.text, " %s", habit_names[piece.detail]);
    return value;
}

static void change_actor(char **line, const struct plan_actor *old, struct point at,
                         struct piece piece)
{
    if (piece.kind != old->piece.kind) {
        source_set_key(line, 1, mover_types[piece.kind]->name);
        struct ini_line pair = source_line(*line, 1);
        value_set_words(line, 1, 0, value_word_count(&pair), value_of(at, piece).text);
        return;
    }
    value_set_number(line, 1, WORD_X, at.x);
    value_set_number(line, 1, WORD_Y, at.y);
    if (piece.facing != old->piece.facing)
        value_set_words(line, 1, WORD_FACING, WORD_FACING + 1, direction_names[piece.facing]);
    if (piece.detail != old->piece.detail)
        value_set_words(line, 1, WORD_HABIT, WORD_HABIT + 1, habit_names[piece.detail]);
}

void plan_write_actors(const struct plan *plan, struct rewrite *rewrite)
{
    bool *is_kept = must_allocate(plan->actor_count + 1, sizeof *is_kept);
    for (int32_t i = 0; i < plan_area(plan); i++) {
        const struct plan_cell *cell = &plan->cells[i];
        struct piece piece = cell->square.pieces[0];
        struct point at = plan_place(plan, i);
        if (cell->actor) {
            const struct plan_actor *old = &plan->actors[cell->actor - 1];
            is_kept[cell->actor] = true;
            if (!points_same(at, old->at) || memcmp(&piece, &old->piece, sizeof piece) != 0)
                change_actor(rewrite_line(rewrite, old->line), old, at, piece);
        } else if (square_has_actor(&cell->square)) {
            rewrite_add(rewrite, "objects", mover_types[piece.kind]->name,
                        value_of(at, piece).text);
        }
    }
    for (size_t i = 0; i < plan->actor_count; i++)
        if (!is_kept[i + 1])
            rewrite_remove(rewrite, plan->actors[i].line);
    free(is_kept);
}
