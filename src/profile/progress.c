#include "profile/progress.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/must.h"
#include "base/table.h"
#include "formats/recording.h"
#include "profile/best_replays.h"
#include "profile/catalogue.h"
#include "text/escape.h"
#include "text/words.h"

enum { DIGEST_DIGITS = 16 };

void progress_free(struct progress *progress)
{
    for (size_t i = 0; i < progress->count; i++)
        free(progress->wins[i].name);
    free(progress->wins);
    *progress = (struct progress){0};
}

static struct win *find(const struct progress *progress, const char *name)
{
    for (size_t i = 0; i < progress->count; i++)
        if (strcmp(progress->wins[i].name, name) == 0)
            return &progress->wins[i];
    return NULL;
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
    progress->wins[progress->count++] = (struct win){must(strdup(name)), best};
}

enum key { KEY_FORMAT, KEY_WON, KEY_ESCAPED_WON, KEY_SOURCES, KEY_POINTS, KEY_COUNT };
static const char *const keys[] = {"format", "won", "escaped-won", "sources", "points", NULL};
NAMES_END(keys, KEY_COUNT);

static uint64_t read_digest(struct words *words)
{
    const char *digest = words_word(words, "the digest");
    if (strlen(digest) != DIGEST_DIGITS ||
        strspn(digest, "0123456789abcdefABCDEF") != DIGEST_DIGITS)
        words_fail(words, "the digest must be %d hexadecimal digits", DIGEST_DIGITS);
    return strtoull(digest, NULL, 16);
}

static void read_win(struct progress *progress, const struct entry *entry, enum key key)
{
    struct words words;
    struct result best = {0};
    words_start(&words, entry->value);
    best.score = words_number(&words, "the score", 0, INT32_MAX);
    best.tics = words_number(&words, "the time", 1, LAST_TIC);
    best.digest = read_digest(&words);
    if (!words_remain(&words))
        words_fail(&words, "the level's name is missing");
    const char *spelt = words_rest(&words);
    char *name = must(key == KEY_ESCAPED_WON ? text_unescape(spelt) : strdup(spelt));
    if (words_finish(&words, entry))
        add(progress, name, best);
    free(name);
}

static void read_more_of_win(struct progress *progress, const struct entry *entry, enum key key)
{
    struct words words;
    words_start(&words, entry->value);
    struct result *best = progress->count ? &progress->wins[progress->count - 1].best : NULL;
    if (!best)
        words_fail(&words, "it must follow the win that it belongs to");
    else if (key == KEY_SOURCES)
        best->sources_digest = read_digest(&words);
    else
        best->points = words_number(&words, "the points", 0, INT32_MAX);
    words_finish(&words, entry);
}

void progress_read(struct progress *progress, const struct document *document)
{
    static const char *const sections[] = {"progress", NULL};
    struct progress read = {0};
    for (size_t i = 0; i < document->count; i++) {
        const struct entry *entry = &document->entries[i];
        int32_t key = entry_section(entry, sections) >= 0 ? entry_key(entry, keys) : -1;
        if (key == KEY_WON || key == KEY_ESCAPED_WON)
            read_win(&read, entry, (enum key)key);
        else if (key == KEY_SOURCES || key == KEY_POINTS)
            read_more_of_win(&read, entry, (enum key)key);
    }
    if (document_is_sound(document)) {
        progress_free(progress);
        *progress = read;
    } else {
        progress_free(&read);
    }
}

static void write_win(const struct win *win, FILE *out)
{
    /* A comma before the name would be read as a gap between words. */
    bool plain = text_survives_as_value(win->name) && win->name[0] != ',';
    char *spelt = must(plain ? strdup(win->name) : text_escape(win->name, false));
    fprintf(out, "%s = %" PRId32 " %" PRId32 " %016" PRIx64 " %s\n",
            keys[plain ? KEY_WON : KEY_ESCAPED_WON], win->best.score, win->best.tics,
            win->best.digest, spelt);
    if (win->best.sources_digest)
        fprintf(out, "%s = %016" PRIx64 "\n", keys[KEY_SOURCES], win->best.sources_digest);
    if (win->best.points)
        fprintf(out, "%s = %" PRId32 "\n", keys[KEY_POINTS], win->best.points);
    free(spelt);
}

void progress_write(const struct progress *progress, FILE *out)
{
    fputs("; won = SCORE TICS DIGEST LEVEL\n", out);
    for (size_t i = 0; i < progress->count; i++)
        write_win(&progress->wins[i], out);
}

bool result_is_outdated(const struct result *result, uint64_t digest, uint64_t sources_digest)
{
    return result->digest != digest ||
           (result->sources_digest && result->sources_digest != sources_digest);
}

bool result_beats(struct result result, struct result best)
{
    return best.tics == 0 || result.score < best.score ||
           (result.score == best.score && result.tics < best.tics);
}

/* What the file holds and, during a save, the win to add to it. */
struct update {
    struct progress stored;
    struct store *store;
    char *lasting_name;
    struct recording run;
    struct result result, to_beat;
};

static void read_stored(void *context, const struct document *document)
{
    struct update *update = context;
    progress_read(&update->stored, document);
    for (size_t i = 0; i < update->stored.count; i++)
        best_replay_recover_name(update->store, &update->stored.wins[i].name);
}

/* The replay is written under the same lock, so that it always matches the result. */
static void write_updated(void *context, FILE *out)
{
    struct update *update = context;
    const char *name = update->lasting_name;
    struct win *win = find(&update->stored, name);
    if (win &&
        !result_is_outdated(&win->best, update->result.digest, update->result.sources_digest)) {
        win->best.sources_digest = update->result.sources_digest;
        update->to_beat = win->best;
        win->best.points = update->result.points = max32(win->best.points, update->result.points);
    }
    if (result_beats(update->result, update->to_beat)) {
        char *path = best_replay_path(update->store, name);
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
                                                 .read = read_stored, .write = write_updated};

void progress_load(struct progress *progress, struct store *store)
{
    struct update update = {.stored = *progress, .store = store};
    store_load(store, &progress_file, &update);
    *progress = update.stored;
}

bool progress_record(struct store *store, const char *name, const struct sim *run,
                     struct result result, struct result *to_beat)
{
    struct update update = {.store = store,
                            .lasting_name = catalogue_lasting_name(name),
                            .run = {.sim = run, .level_name = name},
                            .result = result};
    bool saved = store_save(store, &progress_file, &update);
    progress_free(&update.stored);
    free(update.lasting_name);
    *to_beat = update.to_beat;
    return saved;
}
