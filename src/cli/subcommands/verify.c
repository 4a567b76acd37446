/* weasels verify */
#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/must.h"
#include "base/table.h"
#include "cli/common/jobs.h"
#include "cli/subcommands/judge.h"
#include "cli/subcommands/subcommand.h"
#include "packs/pack_name.h"
#include "profile/catalogue.h"

struct subject_level {
    char *label;       /* for a level that is in no pack, its path */
    struct pack *pack; /* or NULL */
    size_t index;
    bool owns_pack; /* as its last level here */
    struct judgement judgement;
};

struct verification {
    struct subject_level *levels;
    size_t count, capacity;
    int32_t most_late;
    pthread_mutex_t reading; /* of packs */
    size_t found[FINDING_COUNT];
    int status;
};

static void add_level(struct verification *all, struct subject_level level)
{
    all->levels = must(array_reserve(all->levels, &all->capacity, all->count + 1, sizeof level));
    all->levels[all->count++] = level;
}

/* Takes the pack over. */
static void add_from_pack(struct verification *all, struct pack *pack, size_t first, size_t end)
{
    for (size_t i = first; i < end; i++) {
        char *name = pack_name_of(pack, i);
        char *label = must(path_format("%s (%s)", name, path_file_name(pack->levels[i].path)));
        add_level(all, (struct subject_level){label, pack, i, .owns_pack = i + 1 == end});
        free(name);
    }
}

/* A whole pack, or one level of one. */
static int gather_packed(struct verification *all, const char *path)
{
    struct problems problems = {0};
    size_t index = 0;
    bool whole = pack_is_at(path);
    struct pack *pack =
        whole ? pack_open(path, &problems) : pack_name_open(path, &index, &problems);
    cli_report(&problems);
    if (!pack)
        return EXIT_BAD_INPUT;
    add_from_pack(all, pack, index, whole ? pack->count : index + 1);
    return EXIT_FINE;
}

static int gather_files(struct verification *all, const char *path)
{
    struct path_list files = {0};
    int status = EXIT_FINE;
    if (!path_list_gather(&files, path, ".level"))
        status = cli_fail("%s: %s", path, strerror(errno));
    for (size_t i = 0; i < files.count; i++)
        add_level(all, (struct subject_level){.label = must(strdup(files.items[i]))});
    if (pack_folder_has_any(path))
        status = max32(status, gather_packed(all, path));
    else if (status == EXIT_FINE && files.count == 0)
        status = cli_fail("%s: there is no .level file there; a zip must be named itself", path);
    path_list_free(&files);
    return status;
}

/* Takes the path over. */
static void gather(struct verification *all, char *path)
{
    bool is_packed = pack_name_is_one(path) || (pack_is_at(path) && !path_is_folder(path));
    int status = is_packed ? gather_packed(all, path) : gather_files(all, path);
    all->status = max32(all->status, status);
    free(path);
}

static void judge_in_pack(struct verification *all, struct subject_level *subject)
{
    struct judgement *judgement = &subject->judgement;
    if (subject->pack->levels[subject->index].presence == PACK_MISSING) {
        judgement_give(judgement, FOUND_MISSING, "it is missing");
        return;
    }
    pthread_mutex_lock(&all->reading);
    struct level *level = pack_load_level(subject->pack, subject->index, &judgement->problems);
    pthread_mutex_unlock(&all->reading);
    if (level)
        judge_packed(level, all->most_late, judgement);
    else
        judgement_give(judgement, FOUND_WANTING, "it cannot be loaded");
    level_free(level);
}

static void judge(void *context, size_t index)
{
    struct verification *all = context;
    struct subject_level *subject = &all->levels[index];
    if (subject->pack)
        judge_in_pack(all, subject);
    else
        judge_file(subject->label, all->most_late, &subject->judgement);
}

static void report(void *context, size_t index)
{
    TABLE_BEGIN(outcomes);
    static const struct {
        const char *mark;
        enum exit_status status;
    } outcomes[] = {
        [ROW(FOUND_SOUND)] = {"ok  ", EXIT_FINE},
        [ROW(FOUND_WANTING)] = {"FAIL", EXIT_FAILED_CHECK},
        [ROW(FOUND_UNREADABLE)] = {"FAIL", EXIT_BAD_INPUT},
        [ROW(FOUND_NO_REPLAY)] = {"skip", EXIT_FINE},
        [ROW(FOUND_MISSING)] = {"skip", EXIT_FINE},
    };
    TABLE_END(outcomes, FINDING_COUNT);
    struct verification *all = context;
    struct subject_level *subject = &all->levels[index];
    struct judgement *judgement = &subject->judgement;
    cli_report(&judgement->problems);
    cli_say("%s %s: %s", outcomes[judgement->finding].mark, subject->label, judgement->words);
    all->found[judgement->finding]++;
    all->status = max32(all->status, (int32_t)outcomes[judgement->finding].status);
    free(judgement->words);
    free(subject->label);
    if (subject->owns_pack)
        pack_free(subject->pack);
}

static void sum_up(const size_t found[FINDING_COUNT])
{
    char skipped[80] = "";
    if (found[FOUND_NO_REPLAY])
        text_append(skipped, sizeof skipped, ", %zu with no replay", found[FOUND_NO_REPLAY]);
    if (found[FOUND_MISSING])
        text_append(skipped, sizeof skipped, ", %zu missing", found[FOUND_MISSING]);
    cli_say("%zu passed, %zu failed%s", found[FOUND_SOUND],
            found[FOUND_WANTING] + found[FOUND_UNREADABLE], skipped);
}

static int run_verify(const struct options *options)
{
    struct verification all = {.most_late = options->late, .reading = PTHREAD_MUTEX_INITIALIZER};
    if (options->argument_count == 0)
        gather(&all, must(catalogue_folder()));
    for (int i = 0; i < options->argument_count; i++)
        gather(&all, must(catalogue_find(options->arguments[i])));
    jobs_run(&(struct jobs){all.count, &all, judge, report}, options->jobs);
    sum_up(all.found);
    free(all.levels);
    return all.status;
}

const struct subcommand verify_subcommand = {
    .name = "verify",
    .arguments = "[PATH...]",
    .summary = "show that replays win their levels, or a pack's",
    .most_arguments = INT_MAX,
    .options = OPTION_BIT(LATE) | OPTION_BIT(JOBS),
    .run = run_verify,
};
