#include "profile/progress.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/must.h"
#include "formats/recording.h"
#include "text/paths.h"
#include "text/words.h"

enum { DIGEST_DIGITS = 16 };

void progress_free(struct progress *progress)
{
    for (size_t i = 0; i < progress->count; i++)
        free(progress->wins[i].name);
    free(progress->wins);
    *progress = (struct progress){0};
}

/* A file's name may hold what a line of text cannot. */
static char *name_as_stored(const char *name)
{
    char *stored = must(strdup(name));
    text_disarm(stored);
    for (char *at = stored; *at; at++)
        if (*at == ';' || (*at == ' ' && !at[1]))
            *at = '?';
    return stored;
}

static struct win *find(const struct progress *progress, const char *name)
{
    char *stored = name_as_stored(name);
    struct win *found = NULL;
    for (size_t i = 0; i < progress->count; i++)
        if (strcmp(progress->wins[i].name, stored) == 0)
            found = &progress->wins[i];
    free(stored);
    return found;
}

const struct result *progress_best(const struct progress *progress, const char *name)
{
    const struct win *win = find(progress, name);
    return win ? &win->best : NULL;
}

static void add(struct progress *progress, const char *name, struct result best)
{
    progress->wins = must(array_reserve(progress->wins, &progress->capacity, progress->count + 1,
                                        sizeof *progress->wins));
    progress->wins[progress->count++] = (struct win){name_as_stored(name), best};
}

static void read_win(struct progress *progress, const struct entry *entry)
{
    struct words words;
    struct result best;
    words_start(&words, entry->value);
    best.score = words_number(&words, "the score", 0, INT32_MAX);
    best.tics = words_number(&words, "the time", 1, LAST_TIC);
    const char *digest = words_word(&words, "the digest");
    best.digest = strtoull(digest, NULL, 16);
    if (strlen(digest) != DIGEST_DIGITS ||
        strspn(digest, "0123456789abcdefABCDEF") != DIGEST_DIGITS)
        words_fail(&words, "the digest must be %d hexadecimal digits", DIGEST_DIGITS);
    if (!words_remain(&words))
        words_fail(&words, "the level's name is missing");
    const char *name = words_rest(&words);
    if (words_finish(&words, entry))
        add(progress, name, best);
}

void progress_read(struct progress *progress, const struct document *document)
{
    static const char *const sections[] = {"progress", NULL};
    enum { KEY_WON, KEY_FORMAT };
    static const char *const keys[] = {[KEY_WON] = "won", [KEY_FORMAT] = "format", NULL};
    struct progress read = {0};
    for (size_t i = 0; i < document->count; i++) {
        const struct entry *entry = &document->entries[i];
        if (entry_section(entry, sections) >= 0 && entry_key(entry, keys) == KEY_WON)
            read_win(&read, entry);
    }
    if (document_is_sound(document)) {
        progress_free(progress);
        *progress = read;
    } else {
        progress_free(&read);
    }
}

void progress_write(const struct progress *progress, FILE *out)
{
    fputs("; won = SCORE TICS DIGEST LEVEL\n", out);
    for (size_t i = 0; i < progress->count; i++) {
        const struct win *win = &progress->wins[i];
        fprintf(out, "won = %" PRId32 " %" PRId32 " %016" PRIx64 " %s\n", win->best.score,
                win->best.tics, win->best.digest, win->name);
    }
}

bool result_beats(struct result result, struct result best)
{
    return best.tics == 0 || result.score < best.score ||
           (result.score == best.score && result.tics < best.tics);
}

char *progress_replay_path(const struct store *store, const char *name)
{
    char *within = must(path_format("best/%s.replay", name));
    char *path = store_path(store, STORE_DATA, within);
    free(within);
    return path;
}

/* What the file holds and, during a save, the win to add to it. */
struct update {
    struct progress stored;
    struct store *store;
    struct recording run;
    struct result result, to_beat;
};

static void read_stored(void *context, const struct document *document)
{
    struct update *update = context;
    progress_read(&update->stored, document);
}

/* The replay is written under the same lock, so that it always matches the result. */
static void write_updated(void *context, FILE *out)
{
    struct update *update = context;
    const char *name = update->run.level_name;
    struct win *win = find(&update->stored, name);
    if (win && win->best.digest == update->result.digest)
        update->to_beat = win->best;
    if (result_beats(update->result, update->to_beat)) {
        char *path = progress_replay_path(update->store, name);
        if (!store_make_folders(path) || !recording_save(&update->run, path))
            notices_add_unsaved(update->store->notices, path);
        free(path);
        if (win)
            win->best = update->result;
        else
            add(&update->stored, name, update->result);
    }
    progress_write(&update->stored, out);
}

static const struct stored_file progress_file = {STORE_DATA, "progress.ini", "progress",
                                                 read_stored, write_updated};

void progress_load(struct progress *progress, struct store *store)
{
    struct update update = {.stored = *progress};
    store_load(store, &progress_file, &update);
    *progress = update.stored;
}

bool progress_record(struct store *store, const char *name, const struct sim *run,
                     struct result result, struct result *to_beat)
{
    struct update update = {
        .store = store, .run = {.sim = run, .level_name = name}, .result = result};
    bool saved = store_save(store, &progress_file, &update);
    progress_free(&update.stored);
    *to_beat = update.to_beat;
    return saved;
}
