#include "formats/recording.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "sim/digest.h"
#include "text/escape.h"
#include "text/memory_file.h"
#include "text/paths.h"

/* A level beside the replay goes by its bare name, so that the two can be moved together. */
static const char *shortest_name(const char *level_name, const char *replay_path)
{
    const char *bare = path_file_name(level_name);
    char *beside = path_beside(replay_path, bare);
    bool is_beside = beside && path_is_same_file(beside, level_name);
    free(beside);
    return is_beside ? bare : level_name;
}

static bool write_level_name(FILE *stream, const char *name)
{
    if (text_survives_as_value(name))
        return fprintf(stream, "level = %s\n", name) > 0;
    char *escaped = text_escape(name, false);
    bool written = escaped && fprintf(stream, "escaped-level = %s\n", escaped) > 0;
    free(escaped);
    return written;
}

static bool write_heading(FILE *stream, const struct recording *recording, const char *path)
{
    const struct level *level = recording->sim->level;
    fprintf(stream, "[replay]\nformat = %d\n", FILE_FORMAT);
    if (recording->level_name &&
        !write_level_name(stream, shortest_name(recording->level_name, path)))
        return false;
    fprintf(stream, "digest = %016" PRIx64 "\n", level->digest);
    if (level->sources_digest)
        fprintf(stream, "sources = %016" PRIx64 "\n", level->sources_digest);
    fprintf(stream, "end = %s\n", clock_format(recording->sim->state->frame).text);
    if (recording->is_helped)
        fputs("helped = yes\n", stream);
    return true;
}

static void write_inputs(FILE *stream, struct input_span inputs)
{
    fputs("\n[input]\n", stream);
    for (size_t i = 0; i < inputs.count; i++) {
        const struct input *input = &inputs.items[i];
        if (clock_part(input->frame) == FRAME_FIRST)
            fprintf(stream, "%" PRId32, clock_tic(input->frame));
        else
            fputs(clock_format(input->frame).text, stream);
        fprintf(stream, " = %s\n", command_format(&input->command).text);
    }
}

static void write_digest(FILE *stream, frame_count frame, uint64_t digest)
{
    fprintf(stream, "%s = %016" PRIx64 "\n", clock_format(frame).text, digest);
}

static void write_checkpoint(FILE *stream, const struct sim *sim)
{
    write_digest(stream, sim->state->frame, sim_checkpoint(sim));
}

/* None is after the level's end, where a playback stops. */
static bool write_checkpoints(FILE *stream, const struct recording *recording,
                              struct checkpoint_span earlier)
{
    const struct sim_state *present = recording->sim->state;
    fputs("\n[checkpoints]\n", stream);
    for (size_t i = 0; i < earlier.count; i++)
        write_digest(stream, earlier.items[i].frame, earlier.items[i].digest);
    if (recording->quick) {
        if (!sim_has_ended(recording->sim) || present->ended_at == present->frame)
            write_checkpoint(stream, recording->sim);
        return true;
    }
    struct sim *rerun = sim_start(recording->sim->level);
    if (!rerun)
        return false;
    rerun->inputs = recording->sim->inputs;
    while (rerun->state->frame < present->frame && !sim_has_ended(rerun)) {
        sim_run_until(rerun, min32(present->frame, rerun->state->frame + CHECKPOINT_INTERVAL));
        write_checkpoint(stream, rerun);
    }
    sim_free(rerun);
    return true;
}

/* To be freed. NULL if memory runs out. */
static char *recording_text(const struct recording *recording, struct checkpoint_span earlier,
                            const char *path)
{
    char *text = NULL;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    if (!stream)
        return NULL;
    bool written = write_heading(stream, recording, path);
    write_inputs(stream, recording->sim->inputs);
    written = written && write_checkpoints(stream, recording, earlier) && !ferror(stream);
    if (fclose(stream) == 0 && written)
        return text;
    free(text);
    return NULL;
}

char *recording_of_inputs(struct input_span inputs)
{
    struct memory_file file;
    if (memory_file_open(&file)) {
        fprintf(file.stream, "[replay]\nformat = %d\n", FILE_FORMAT);
        write_inputs(file.stream, inputs);
    }
    if (memory_file_close(&file))
        return file.bytes;
    free(file.bytes);
    return NULL;
}

bool recording_save(const struct recording *recording, const char *path)
{
    return recording_save_with(recording, (struct checkpoint_span){0}, path);
}

bool recording_save_with(const struct recording *recording, struct checkpoint_span earlier,
                         const char *path)
{
    char *text = recording_text(recording, earlier, path);
    bool saved = text && file_replace(path, text, strlen(text));
    int cause = errno;
    free(text);
    errno = cause;
    return saved;
}
