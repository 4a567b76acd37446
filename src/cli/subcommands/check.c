/* weasels check */
#include <stdlib.h>

#include "base/array.h"
#include "base/must.h"
#include "cli/subcommands/subcommand.h"
#include "debug/script_check.h"
#include "formats/replay_audit.h"
#include "lookup/fence.h"
#include "packs/pack.h"
#include "packs/pack_visit.h"
#include "profile/catalogue.h"
#include "worlds/field/format/mesh_file.h"
#include "worlds/field/format/scene_file.h"
#include "worlds/field/format/variants_file.h"

static void check_level(const char *path, struct problems *problems)
{
    level_free(catalogue_load(path, problems));
}

static void check_pack(const char *path, struct problems *problems)
{
    struct pack *pack = pack_open(path, problems);
    for (size_t i = 0; pack && i < pack->count; i++)
        level_free(pack_load_level(pack, i, problems));
    pack_free(pack);
}

/* The level beside it, or the one that it names; NULL if there is no sound one. */
static struct level *level_of(const struct replay *replay)
{
    struct problems ignored = {0};
    char *path = must(path_with_ending(replay->path, ".level"));
    struct level *level = catalogue_load(path, &ignored);
    free(path);
    char *named = level ? NULL : catalogue_level_named_by(replay);
    if (named)
        level =
            catalogue_load_edition(named, replay->level_digest, replay->sources_digest, &ignored);
    free(named);
    problems_clear(&ignored);
    return level;
}

static void check_replay(const char *path, struct problems *problems)
{
    struct replay *replay = replay_load(path, NULL, problems);
    struct level *level = replay ? level_of(replay) : NULL;
    if (level) {
        replay_free(replay);
        replay = replay_load(path, level->world, problems);
    }
    if (level && replay)
        replay_audit(replay, level, LAST_FRAME, problems->warnings);
    replay_free(replay);
    level_free(level);
}

/* What a file in a pack names must be in that pack. */
static void check_within_fence(const char *path, void (*check)(const struct document *document),
                               struct problems *problems)
{
    struct fence fence;
    struct file_scope scope = {.folder = fence_find(&fence, path) ? fence.folder : NULL};
    struct document *document = document_load(path, USUAL_FILE_MIB, problems);
    if (document) {
        document->scope = &scope;
        check(document);
    }
    document_free(document);
}

static void read_scene(const struct document *document)
{
    struct scene scene;
    scene_read(document, &scene);
    scene_free(&scene);
}

static void check_scene(const char *path, struct problems *problems)
{
    check_within_fence(path, read_scene, problems);
}

static void read_variants(const struct document *document)
{
    struct variants variants;
    if (variants_read(document, &variants))
        variants_free(&variants);
}

static void check_variants(const char *path, struct problems *problems)
{
    check_within_fence(path, read_variants, problems);
}

static void check_mesh(const char *path, struct problems *problems)
{
    model_free(model_load(path, problems));
}

/* A file of no known format is taken to be of the first. */
static const struct {
    const char *ending; /* and, without its dot, the section that heads such a file */
    void (*check)(const char *path, struct problems *problems);
} formats[] = {
    {".level", check_level},       {".replay", check_replay}, {".scene", check_scene},
    {".variants", check_variants}, {".mesh", check_mesh},     {".wtest", script_check},
};

static bool has_ending(const char *path, const char *ending)
{
    char *as_text = must(path_format("%s.txt", ending));
    bool has = text_ends_with(path, ending) || text_ends_with(path, as_text);
    free(as_text);
    return has;
}

/* By its ending, to which an editor may have added .txt, or else by its sections. */
static size_t format_of(const char *path)
{
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (has_ending(path, formats[i].ending))
            return i;
    struct problems ignored = {0};
    struct document *document = document_load(path, USUAL_FILE_MIB, &ignored);
    size_t format = COUNT_OF(formats) - 1;
    while (format > 0 && !(document && document_find(document, formats[format].ending + 1, NULL)))
        format--;
    document_free(document);
    problems_clear(&ignored);
    return format;
}

static bool check_file(const char *path)
{
    struct problems warnings = {0};
    struct problems problems = {.warnings = &warnings};
    if (pack_has_ini(path))
        pack_visit_check(path, &problems);
    else if (pack_is_at(path))
        check_pack(path, &problems);
    else if (catalogue_admits(path, &problems))
        formats[format_of(path)].check(path, &problems);
    bool sound = problems.count == 0;
    cli_report(&problems);
    cli_report(&warnings);
    if (sound)
        cli_say("%s: ok", path);
    return sound;
}

static int run_check(const struct options *options)
{
    bool sound = true;
    for (int i = 0; i < options->argument_count; i++) {
        char *path = must(catalogue_find(options->arguments[i]));
        sound &= check_file(path);
        free(path);
    }
    return sound ? EXIT_FINE : EXIT_BAD_INPUT;
}

const struct subcommand check_subcommand = {
    .name = "check",
    .arguments = "FILE...",
    .summary = "report every problem in a pack or any game file",
    .fewest_arguments = 1,
    .most_arguments = INT_MAX,
    .run = run_check,
};
