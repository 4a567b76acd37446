#include "edit/draft/disk.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/must.h"
#include "edit/draft/own_form.h"
#include "formats/level_file.h"
#include "formats/level_saving.h"
#include "formats/replay_file.h"
#include "formats/worlds.h"

static size_t most_mib(size_t index)
{
    return index == DRAFT_REPLAY ? REPLAY_MIB : USUAL_FILE_MIB;
}

/* Empty if there is no file. NULL, and a problem, if it is not text. */
static char *read_text(const char *path, size_t mib, struct problems *problems)
{
    if (!path_stamp(path))
        return must(strdup(""));
    size_t size;
    char *text = file_read(path, mib, &size, problems);
    if (!text || strlen(text) == size)
        return text;
    problems_add(problems, path, 1, NOT_TEXT);
    free(text);
    return NULL;
}

/* A level in its own form carries its replay. */
static const char *holder_of(const struct draft *draft, size_t index)
{
    return draft->files[draft->own_form && index == DRAFT_REPLAY ? DRAFT_LEVEL : index].path;
}

static char *read_file(const struct draft *draft, size_t index, struct problems *problems)
{
    const char *path = holder_of(draft, index);
    if (!draft->own_form || index > DRAFT_REPLAY || !path_stamp(path))
        return read_text(path, most_mib(index), problems);
    struct level *level =
        level_load_within(&(struct file_scope){.folder = draft->fence}, path, problems);
    struct level_texts texts = {0};
    if (level && level->world != draft->own_form->world)
        problems_add(problems, path, 0, "it is no longer a %s level", draft->own_form->world->name);
    else if (level)
        level_texts_of(level, path, &texts, problems);
    level_free(level);
    free(index == DRAFT_LEVEL ? texts.replay : texts.level);
    return index == DRAFT_LEVEL ? texts.level : texts.replay;
}

static void set_all_texts(struct draft_file *file, const char *text)
{
    must_set_text(&file->text, text);
    must_set_text(&file->settled, text);
    must_set_text(&file->saved, text);
}

static bool add_file(struct draft *draft, const char *path, struct problems *problems)
{
    size_t index = draft_add_file(draft, path);
    struct draft_file *file = &draft->files[index];
    file->stamp = path_stamp(holder_of(draft, index));
    char *text = read_file(draft, index, problems);
    if (text)
        set_all_texts(file, text);
    else
        draft_drop_last_file(draft);
    free(text);
    return text != NULL;
}

/* By its content, as level_load goes; or by its name, if it has no content yet. */
static const struct level_reader *own_form_at(const char *path)
{
    struct problems ignored = {0};
    size_t size;
    char *bytes = file_read(path, USUAL_FILE_MIB, &size, &ignored);
    const struct level_reader *form = bytes && size > 0 ? NULL : own_form_named_by(path);
    for (const struct level_reader *const *reader = level_readers; bytes && *reader; reader++)
        if ((*reader)->recognises && (*reader)->recognises(bytes, size))
            form = *reader;
    free(bytes);
    problems_clear(&ignored);
    return form;
}

struct draft *draft_open(const char *path, const char *blank, const char *fence,
                         struct problems *problems)
{
    struct draft *draft = draft_new(fence);
    draft->own_form = own_form_at(path);
    char *replay_path = must(path_with_ending(path, ".replay"));
    bool is_open = add_file(draft, path, problems) && add_file(draft, replay_path, problems);
    free(replay_path);
    if (!is_open) {
        draft_free(draft);
        return NULL;
    }
    struct draft_file *level = &draft->files[DRAFT_LEVEL];
    draft->is_new = !level->saved[0];
    if (draft->is_new)
        set_all_texts(level, blank);
    return draft;
}

bool draft_open_file(struct draft *draft, const char *path, size_t *index,
                     struct problems *problems)
{
    *index = draft_find_file(draft, path);
    if (*index < draft->file_count)
        return true;
    if (draft->file_count < MOST_DRAFT_FILES)
        return add_file(draft, path, problems);
    problems_add(problems, path, 0, "too many files are open: the limit is %d", MOST_DRAFT_FILES);
    return false;
}

static enum disk_news take_in(struct draft_file *file, const char *theirs)
{
    char *merged = text_merge(file->saved, file->settled, theirs);
    file->clashes = !merged;
    if (!merged)
        return DISK_CLASHES;
    enum disk_news news = strcmp(file->settled, file->saved) != 0 ? DISK_MERGED : DISK_RELOADED;
    if (strcmp(merged, file->settled) == 0)
        news = DISK_UNCHANGED;
    must_set_text(&file->saved, theirs);
    must_set_text(&file->text, merged);
    free(merged);
    return news;
}

static enum disk_news look_at_file(struct draft *draft, size_t index)
{
    struct draft_file *file = &draft->files[index];
    uint64_t stamp = path_stamp(holder_of(draft, index));
    if (stamp == file->stamp || draft_has_let_go(draft, index))
        return DISK_UNCHANGED;
    file->stamp = stamp;
    file->clashes = false;
    /* A file that has gone leaves nothing to overwrite, and the draft may be its only copy. */
    if (!stamp)
        return DISK_UNCHANGED;
    struct problems ignored = {0};
    char *theirs = read_file(draft, index, &ignored);
    problems_clear(&ignored);
    file->clashes = !theirs;
    enum disk_news news = theirs ? take_in(file, theirs) : DISK_CLASHES;
    free(theirs);
    return news;
}

enum disk_news draft_look_at_disk(struct draft *draft, struct point cursor)
{
    enum disk_news news = DISK_UNCHANGED;
    for (size_t i = 0; i < draft->file_count; i++) {
        enum disk_news of_file = look_at_file(draft, i);
        news = of_file > news ? of_file : news;
    }
    if (news != DISK_UNCHANGED)
        draft_settle(draft, "take in the change on disk", cursor);
    return news;
}

const struct draft_file *draft_clash(const struct draft *draft)
{
    for (size_t i = 0; i < draft->file_count; i++)
        if (draft->files[i].clashes && !draft_has_let_go(draft, i))
            return &draft->files[i];
    return NULL;
}

static bool end_clash(struct draft *draft, size_t index, enum clash_remedy remedy,
                      struct problems *problems)
{
    struct draft_file *file = &draft->files[index];
    const char *holder = holder_of(draft, index);
    if (remedy == REMEDY_TAKE_THEIRS) {
        char *theirs = read_file(draft, index, problems);
        if (!theirs)
            return false;
        must_set_text(&file->text, theirs);
        must_set_text(&file->saved, theirs);
        free(theirs);
    } else {
        char *old = file_keep_old(holder, problems);
        if (!old)
            return false;
        free(old);
        must_set_text(&file->saved, "");
    }
    file->clashes = false;
    return true;
}

bool draft_end_clashes(struct draft *draft, enum clash_remedy remedy, struct point cursor,
                       struct problems *problems)
{
    bool is_done = true;
    for (size_t i = 0; i < draft->file_count && is_done; i++)
        is_done = !draft->files[i].clashes || end_clash(draft, i, remedy, problems);
    draft_settle(draft, "take the file on disk", cursor);
    return is_done;
}

static bool needs_writing(const struct draft *draft, size_t index)
{
    const struct draft_file *file = &draft->files[index];
    bool is_missing = file->settled[0] && !file->stamp;
    return draft_file_is_unsaved(draft, index) || is_missing ||
           (index == DRAFT_LEVEL && draft->is_new);
}

static void note_saved(struct draft *draft, size_t index)
{
    struct draft_file *file = &draft->files[index];
    must_set_text(&file->saved, file->settled);
    file->stamp = path_stamp(holder_of(draft, index));
}

/* The level has no solution any more, but the one that it had may have been hard won. */
static bool retire_replay(const struct draft_file *file, struct problems *problems)
{
    if (!file->stamp)
        return true;
    char *old = file_keep_old(file->path, problems);
    bool is_retired = old && unlink(file->path) == 0;
    if (is_retired)
        problems_warn(problems, file->path, 0, "it was undone, and is kept as %s",
                      path_file_name(old));
    free(old);
    return is_retired;
}

static bool save_text(struct draft *draft, size_t index, struct problems *problems)
{
    const struct draft_file *file = &draft->files[index];
    size_t size = strlen(file->settled);
    if (size > most_mib(index) << 20) {
        problems_add(problems, file->path, 0, "it is too big: the limit is %zu MiB",
                     most_mib(index));
        return false;
    }
    bool is_saved = size == 0 && index == DRAFT_REPLAY
                        ? retire_replay(file, problems)
                        : file_replace(file->path, file->settled, size);
    if (is_saved)
        note_saved(draft, index);
    else if (problems->count == 0)
        problems_add(problems, file->path, 0, "cannot be written: %s", strerror(errno));
    return is_saved;
}

static bool save_own_form(struct draft *draft, struct problems *problems)
{
    if (!own_form_save(draft, draft->files[DRAFT_LEVEL].path, problems))
        return false;
    note_saved(draft, DRAFT_LEVEL);
    note_saved(draft, DRAFT_REPLAY);
    return true;
}

static bool is_safe_to_write(const struct draft *draft, struct problems *problems)
{
    for (size_t i = 0; i < draft->file_count; i++) {
        const struct draft_file *file = &draft->files[i];
        if (!draft_has_let_go(draft, i) &&
            (file->clashes || file->stamp != path_stamp(holder_of(draft, i)))) {
            problems_add(problems, file->path, 0, "it has been changed by another program");
            return false;
        }
    }
    return true;
}

bool draft_save(struct draft *draft, struct problems *problems)
{
    bool is_saved = is_safe_to_write(draft, problems);
    /* The level goes last, so that it never names a file that is not there yet. */
    for (size_t i = draft->file_count; is_saved && i-- > 0;) {
        if (!needs_writing(draft, i))
            continue;
        is_saved = draft->own_form && i <= DRAFT_REPLAY ? save_own_form(draft, problems)
                                                        : save_text(draft, i, problems);
        draft->is_new &= !(is_saved && (i == DRAFT_LEVEL || draft->own_form));
    }
    return is_saved;
}
