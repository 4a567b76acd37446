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
static char *name_as_kept(const char *name)
{
    char *kept = must(strdup(name));
    text_disarm(kept);
    for (char *at = kept; *at; at++)
        if (*at == ';' || (*at == ' ' && !at[1]))
            *at = '?';
    return kept;
}

static struct win *find(const struct progress *progress, const char *name)
{
    char *kept = name_as_kept(name);
    struct win *found = NULL;
    for (size_t i = 0; i < progress->count; i++)
        if (strcmp(progress->wins[i].name, kept) == 0)
            found = &progress->wins[i];
    free(kept);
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
    progress->wins[progress->count++] = (struct win){name_as_kept(name), best};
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
    static const char *const keys[] = {"won", "format", NULL};
    struct progress read = {0};
    for (size_t i = 0; i < document->count; i++) {
        const struct entry *entry = &document->entries[i];
        if (entry_section(entry, sections) == 0 && entry_key(entry, keys) == 0)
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

struct claim {
    struct progress stored; /* first, so that loading and saving share a reader */
    struct store *store;
    struct recording run;
    struct result result, to_beat;
};

static void read_stored(void *context, const struct document *document)
{
    progress_read(context, document);
}

/* The replay is written under the same lock, so that it always matches the result. */
static void write_claimed(void *context, FILE *out)
{
    struct claim *claim = context;
    const char *name = claim->run.level_name;
    struct win *win = find(&claim->stored, name);
    if (win && win->best.digest == claim->result.digest)
        claim->to_beat = win->best;
    if (result_beats(claim->result, claim->to_beat)) {
        char *path = progress_replay_path(claim->store, name);
        if (!store_make_way(path) || !recording_save(&claim->run, path))
            store_tell_unsaved(claim->store, path);
        free(path);
        if (win)
            win->best = claim->result;
        else
            add(&claim->stored, name, claim->result);
    }
    progress_write(&claim->stored, out);
}

static const struct stored_file progress_file = {STORE_DATA, "progress.ini", "progress",
                                                 read_stored, write_claimed};

void progress_load(struct progress *progress, struct store *store)
{
    store_load(store, &progress_file, progress);
}

bool progress_record(struct store *store, const char *name, const struct sim *run,
                     struct result result, struct result *to_beat)
{
    struct claim claim = {.store = store, .run = {run, name, false}, .result = result};
    bool saved = store_save(store, &progress_file, &claim);
    progress_free(&claim.stored);
    *to_beat = claim.to_beat;
    return saved;
}
