/* weasels verify */
#include "cli/subcommands/verify.h"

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
#include "cli/subcommands/verify_json.h"
#include "formats/replay_file.h"
#include "packs/pack_contents.h"
#include "packs/pack_name.h"
#include "packs/pack_visit.h"
#include "packs/unpacking.h"
#include "profile/catalogue.h"

struct subject_level {
    char *name;        /* its path, or PACK:NUMBER */
    struct pack *pack; /* or NULL */
    size_t index;
    bool owns_pack; /* as its last level here */
    bool is_loaded; /* early, from a zip that is unpacked only for a moment */
    struct judged_file file;
    struct judgement judgement;
};

struct verification {
    struct subject_level *levels;
    size_t count, capacity;
    int32_t most_late;
    pthread_mutex_t reading; /* of packs */
    bool json;
    struct verify_tally tally;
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
    for (size_t i = first; i < end; i++)
        add_level(
            all, (struct subject_level){pack_name_of(pack, i), pack, i, .owns_pack = i + 1 == end});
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
        add_level(all, (struct subject_level){.name = must(strdup(files.items[i]))});
    if (pack_folder_has_any(path))
        status = max32(status, gather_packed(all, path));
    else if (status == EXIT_FINE && files.count == 0)
        status = cli_fail("%s: there is no .level file there; a zip must be named itself", path);
    path_list_free(&files);
    return status;
}

static void add_unzipped(struct verification *all, const struct pack_visit *visit, const char *file)
{
    char *path = must(pack_folder_file(visit->pack, file));
    struct subject_level subject = {must(path_format("%s/%s", visit->zip_path, file)),
                                    .is_loaded = true};
    subject.file = judged_file_load(path, &subject.judgement.problems);
    unpacking_name_zip(&subject.judgement.problems, visit->unpacked, visit->zip_path);
    struct replay *replay = subject.file.replay;
    if (replay) {
        free(replay->path);
        replay->path = must(path_with_ending(subject.name, ".replay"));
    }
    add_level(all, subject);
    free(path);
}

/* A zip's levels are all held in memory, so it must first be seen to keep within the limits. */
static int gather_arranged(struct verification *all, const char *path)
{
    struct problems problems = {0};
    struct pack_visit visit = pack_visit_open(path, &problems);
    struct pack_files files = {0};
    bool goes_on =
        visit.pack && (!visit.zip_path || pack_contents_gather(visit.pack, &files, &problems));
    pack_files_close(&files);
    for (size_t i = 0; goes_on && i < visit.pack->count && !staging_is_interrupted(); i++) {
        const char *file = visit.pack->levels[i].file;
        if (visit.zip_path)
            add_unzipped(all, &visit, file);
        else
            add_level(all,
                      (struct subject_level){.name = must(pack_folder_file(visit.pack, file))});
    }
    pack_visit_close(&visit, &problems);
    int status = problems.count > 0 ? EXIT_BAD_INPUT : EXIT_FINE;
    cli_report(&problems);
    return status;
}

/* Takes the path over. */
static void gather(struct verification *all, char *path)
{
    bool is_packed = pack_name_is_one(path) || (pack_is_at(path) && !path_is_folder(path));
    int status;
    if (pack_has_ini(path))
        status = gather_arranged(all, path);
    else
        status = is_packed ? gather_packed(all, path) : gather_files(all, path);
    all->status = max32(all->status, status);
    all->tally.bad_paths += status != EXIT_FINE;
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
    if (subject->pack) {
        judge_in_pack(all, subject);
        return;
    }
    if (!subject->is_loaded)
        subject->file = judged_file_load(subject->name, &subject->judgement.problems);
    judge_file(subject->name, subject->file, all->most_late, &subject->judgement);
}

static void print_text(const char *mark, const char *level, const char *file,
                       struct judgement *judgement)
{
    cli_report(&judgement->problems);
    if (file)
        cli_say("%s %s (%s): %s", mark, level, file, judgement->words);
    else
        cli_say("%s %s: %s", mark, level, judgement->words);
}

static void print_json(const char *level, const char *file, struct judgement *judgement)
{
    verify_json_print(level, file, judgement);
    cli_report(&judgement->problems);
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
    const char *file =
        subject->pack ? path_file_name(subject->pack->levels[subject->index].path) : NULL;
    all->tally.found[judgement->finding]++;
    if (judgement->loaded)
        all->tally.warnings += judgement->problems.count;
    if (all->json)
        print_json(subject->name, file, judgement);
    else
        print_text(outcomes[judgement->finding].mark, subject->name, file, judgement);
    all->status = max32(all->status, (int32_t)outcomes[judgement->finding].status);
    free(judgement->words);
    free(subject->name);
    if (subject->owns_pack)
        pack_free(subject->pack);
}

static void sum_up(const struct verify_tally *tally)
{
    const size_t *found = tally->found;
    char skipped[80] = "";
    if (found[FOUND_NO_REPLAY])
        text_append(skipped, sizeof skipped, ", %zu with no replay", found[FOUND_NO_REPLAY]);
    if (found[FOUND_MISSING])
        text_append(skipped, sizeof skipped, ", %zu missing", found[FOUND_MISSING]);
    cli_say("%zu passed, %zu failed%s", found[FOUND_SOUND], verify_tally_failed(tally), skipped);
}

int verify_paths(const struct options *options, char *const *paths, int count)
{
    struct verification all = {
        .most_late = options->late, .json = options->json, .reading = PTHREAD_MUTEX_INITIALIZER};
    if (count == 0)
        gather(&all, must(catalogue_folder()));
    for (int i = 0; i < count; i++)
        gather(&all, must(catalogue_find(paths[i])));
    jobs_run(&(struct jobs){all.count, &all, judge, report}, options->jobs);
    if (all.json)
        verify_json_sum_up(&all.tally);
    else
        sum_up(&all.tally);
    free(all.levels);
    return all.status;
}

static int run_verify(const struct options *options)
{
    return verify_paths(options, options->arguments, options->argument_count);
}

const struct subcommand verify_subcommand = {
    .name = "verify",
    .arguments = "[PATH...]",
    .summary = "show that replays win their levels, or a pack's",
    .most_arguments = INT_MAX,
    .options = OPTION_BIT(LATE) | OPTION_BIT(JOBS) | OPTION_BIT(JSON),
    .run = run_verify,
};
