#include "edit/draft/draft.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/hash.h"
#include "base/must.h"
#include "text/paths.h"

struct draft *draft_new(const char *fence)
{
    struct draft *draft = must_allocate(1, sizeof *draft);
    draft->fence = fence ? must(strdup(fence)) : NULL;
    return draft;
}

struct draft *draft_of_texts(const char *name, const char *level, const char *replay)
{
    struct draft *draft = draft_new(NULL);
    draft_set_text(draft, draft_add_file(draft, name), level);
    draft_set_text(draft, draft_add_file(draft, ""), replay);
    draft_settle(draft, "fill it", (struct point){0, 0});
    return draft;
}

static void drop_undone_steps(struct draft *draft)
{
    while (draft->step_count > draft->steps_done) {
        struct draft_step *step = &draft->steps[--draft->step_count];
        text_change_free(&step->change);
        free(step->label);
    }
}

void draft_free(struct draft *draft)
{
    if (!draft)
        return;
    while (draft->file_count > 0)
        draft_drop_last_file(draft);
    draft->steps_done = 0;
    drop_undone_steps(draft);
    free(draft->steps);
    free(draft->fence);
    free(draft);
}

size_t draft_add_file(struct draft *draft, const char *path)
{
    assert(draft->file_count < MOST_DRAFT_FILES);
    draft->files[draft->file_count] = (struct draft_file){
        must(strdup(path)), must(strdup("")), must(strdup("")), .saved = must(strdup(""))};
    return draft->file_count++;
}

void draft_drop_last_file(struct draft *draft)
{
    struct draft_file *file = &draft->files[--draft->file_count];
    free(file->path);
    free(file->text);
    free(file->settled);
    free(file->saved);
}

size_t draft_find_file(const struct draft *draft, const char *path)
{
    size_t index = 0;
    while (index < draft->file_count && strcmp(draft->files[index].path, path) != 0 &&
           !path_is_same_file(draft->files[index].path, path))
        index++;
    return index;
}

void draft_set_text(struct draft *draft, size_t file, const char *text)
{
    must_set_text(&draft->files[file].text, text);
}

static void add_step(struct draft *draft, size_t index, struct point cursor)
{
    struct draft_file *file = &draft->files[index];
    drop_undone_steps(draft);
    draft->steps = must(array_reserve(draft->steps, &draft->step_capacity, draft->step_count + 1,
                                      sizeof *draft->steps));
    draft->steps[draft->step_count++] =
        (struct draft_step){index, text_change_between(file->settled, file->text), NULL, cursor};
    draft->steps_done++;
    must_set_text(&file->settled, file->text);
}

bool draft_settle(struct draft *draft, const char *label, struct point cursor)
{
    size_t steps_before = draft->steps_done;
    for (size_t i = 0; i < draft->file_count; i++)
        if (strcmp(draft->files[i].text, draft->files[i].settled) != 0)
            add_step(draft, i, cursor);
    if (draft->steps_done == steps_before)
        return false;
    draft->steps[draft->steps_done - 1].label = must(strdup(label));
    return true;
}

void draft_revert(struct draft *draft)
{
    for (size_t i = 0; i < draft->file_count; i++)
        draft_set_text(draft, i, draft->files[i].settled);
}

const struct draft_step *draft_undo(struct draft *draft)
{
    const struct draft_step *last = NULL;
    while (draft->steps_done > 0 && !(last && draft->steps[draft->steps_done - 1].label)) {
        const struct draft_step *step = &draft->steps[--draft->steps_done];
        text_change_revert(&step->change, &draft->files[step->file].settled);
        last = last ? last : step;
    }
    draft_revert(draft);
    return last;
}

const struct draft_step *draft_redo(struct draft *draft)
{
    const struct draft_step *step = NULL;
    while (draft->steps_done < draft->step_count && !(step && step->label)) {
        step = &draft->steps[draft->steps_done++];
        text_change_apply(&step->change, &draft->files[step->file].settled);
    }
    draft_revert(draft);
    return step;
}

bool draft_has_let_go(const struct draft *draft, size_t file)
{
    return file > DRAFT_REPLAY && !draft->files[file].settled[0] && draft->files[file].saved[0];
}

bool draft_file_is_unsaved(const struct draft *draft, size_t file)
{
    return !draft_has_let_go(draft, file) &&
           strcmp(draft->files[file].settled, draft->files[file].saved) != 0;
}

bool draft_is_unsaved(const struct draft *draft)
{
    for (size_t i = 0; i < draft->file_count; i++)
        if (draft_file_is_unsaved(draft, i))
            return true;
    return false;
}

uint64_t draft_edition(const struct draft *draft)
{
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < draft->file_count; i++)
        hash = hash_text(hash, draft->files[i].text);
    return hash;
}
