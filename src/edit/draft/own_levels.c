#include "edit/draft/own_levels.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/must.h"
#include "edit/draft/disk.h"
#include "edit/draft/own_form.h"
#include "edit/text/source.h"
#include "formats/recording.h"
#include "packs/staging.h"
#include "profile/catalogue.h"
#include "text/escape.h"
#include "text/file_scope.h"

enum { LONGEST_STEM = 60 };

/* A level within a zip has no text until it is written out. */
static struct draft *draft_of_packed(const char *name, struct problems *problems)
{
    struct level *level = catalogue_load(name, problems);
    struct level_texts texts;
    struct draft *draft = NULL;
    if (level && level_texts_of(level, name, &texts, problems)) {
        draft = draft_of_texts(name, texts.level, texts.replay);
        free(texts.level);
        free(texts.replay);
    }
    level_free(level);
    return draft;
}

struct draft *draft_open_by_name(const char *name, struct problems *problems)
{
    char *path = must(catalogue_find(name));
    char *fence = catalogue_fence_of(path);
    struct draft *draft = NULL;
    if (!path_stamp(path) || path_is_folder(path))
        draft = draft_of_packed(name, problems);
    else if (catalogue_admits(path, problems))
        draft = draft_open(path, "", fence, problems);
    free(fence);
    free(path);
    return draft;
}

/* Letters and figures, in lower case, with hyphens between the words. */
static char *stem_of(const char *title)
{
    char stem[LONGEST_STEM + sizeof(struct character_text) + 1] = "";
    bool is_word_over = false;
    while (*title && strlen(stem) < LONGEST_STEM) {
        uint32_t character = text_next(&title);
        bool is_ascii = character < 0x80;
        if (is_ascii ? isalnum((int)character)
                     : !text_is_control(character) && !ini_is_space(character)) {
            text_append(stem, sizeof stem, "%s%s", is_word_over && *stem ? "-" : "",
                        text_encode(is_ascii ? text_lower((char)character) : character).text);
            is_word_over = false;
        } else {
            is_word_over |= character != '\'';
        }
    }
    return must(strdup(stem));
}

static bool write_new(const char *path, const char *bytes, size_t size, struct problems *problems)
{
    bool is_written = store_make_folders(path) && file_replace(path, bytes, size);
    if (!is_written)
        problems_add(problems, path_file_name(path), 0, "cannot be written: %s", strerror(errno));
    return is_written;
}

/* One that lies outside the level's folder is left behind, and the copy shows it as missing. */
static bool copy_named(const struct draft *draft, const char *source, const char *level_path,
                       struct problems *problems)
{
    const char *name = path_past_folder_of(draft->files[DRAFT_LEVEL].path, source);
    char *folder = must(path_beside(level_path, "."));
    bool belongs = name && path_stays_within(folder, level_path, name);
    free(folder);
    if (!belongs)
        return true;
    size_t index = draft_find_file(draft, source);
    bool is_held = index < draft->file_count && !draft_has_let_go(draft, index);
    size_t size = is_held ? strlen(draft->files[index].settled) : 0;
    char *bytes = is_held ? must(strdup(draft->files[index].settled))
                          : file_read(source, REPLAY_MIB, &size, problems);
    char *path = must(path_beside(level_path, name));
    bool is_copied = bytes && write_new(path, bytes, size, problems);
    free(path);
    free(bytes);
    return is_copied;
}

/* Without what ties it to the original: that level's name, digest and checkpoints. */
static bool copy_replay(const struct draft_file *file, const char *level_path,
                        struct problems *problems)
{
    struct problems ignored = {0};
    struct replay *replay =
        replay_parse(file->path, file->settled, strlen(file->settled), NULL, &ignored);
    problems_clear(&ignored);
    if (!replay)
        return true;
    char *text = must(recording_of_inputs(replay_inputs(replay)));
    char *path = must(path_with_ending(level_path, ".replay"));
    bool is_copied = write_new(path, text, strlen(text), problems);
    free(path);
    free(text);
    replay_free(replay);
    return is_copied;
}

static bool is_taken(const char *folder, const char *stem)
{
    static const char *const endings[] = {"", ".level", ".replay", NULL};
    bool is_there = false;
    for (const char *const *ending = endings; *ending; ending++) {
        char *path = must(path_format("%s/%s%s", folder, stem, *ending));
        is_there |= path_stamp(path) != 0;
        free(path);
    }
    return is_there;
}

/* NULL, and a problem, if the title gives no name that is free. */
static char *path_for(const struct store *store, const char *title, bool has_folder,
                      struct problems *problems)
{
    char *folder = store_path(store, STORE_DATA, "levels");
    char *stem = stem_of(title);
    char *path = NULL;
    if (!folder)
        problems_add(problems, "HOME", 0, "it is not set, so there is nowhere to keep a level");
    else if (!*stem || !text_survives_as_value(title))
        problems_add(problems, "The title", 0,
                     "it needs a letter or a figure, and no ; after a space");
    else if (is_taken(folder, stem))
        problems_add(problems, stem, 0, "you have a level of that name already");
    else
        path = must(has_folder ? path_format("%s/%s/%s.level", folder, stem, stem)
                               : path_format("%s/%s.level", folder, stem));
    free(stem);
    free(folder);
    return path;
}

/* Its name was free, so all that is there is its own. */
static void remove_unfinished(const char *path, bool has_folder)
{
    char *rest = must(has_folder ? strndup(path, (size_t)(path_file_name(path) - path))
                                 : path_with_ending(path, ".replay"));
    unlink(path);
    tree_remove(rest);
    free(rest);
}

char *own_level_add(const struct store *store, const struct draft *draft,
                    const struct path_list *named, const char *title, struct problems *problems)
{
    char *path = path_for(store, title, named->count > 0, problems);
    char *text = must(strdup(draft->files[DRAFT_LEVEL].settled));
    source_set(&text, "level", "title", title);
    bool is_added = path && write_new(path, text, strlen(text), problems) &&
                    copy_replay(&draft->files[DRAFT_REPLAY], path, problems);
    for (size_t i = 0; is_added && i < named->count; i++)
        is_added = copy_named(draft, named->items[i], path, problems);
    free(text);
    if (is_added)
        return path;
    if (path)
        remove_unfinished(path, named->count > 0);
    free(path);
    return NULL;
}
