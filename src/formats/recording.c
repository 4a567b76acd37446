#include "formats/recording.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "sim/digest.h"

enum { CHECKPOINT_INTERVAL = 250 * FRAMES_PER_TIC };

static void write_heading(FILE *stream, const struct recording *recording)
{
    fprintf(stream, "[replay]\nformat = %d\n", FILE_FORMAT);
    char *name = recording->level_name ? strdup(recording->level_name) : NULL;
    if (name) {
        text_disarm(name);
        fprintf(stream, "level = %s\n", name);
        free(name);
    }
    fprintf(stream, "digest = %016" PRIx64 "\nend = %s\n", recording->sim->level->digest,
            clock_format(recording->sim->state->frame).text);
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

static void write_checkpoint(FILE *stream, const struct sim *sim)
{
    fprintf(stream, "%s = %016" PRIx64 "\n", clock_format(sim->state->frame).text,
            sim_checkpoint(sim));
}

/* None is after the level's end, where a playback stops. */
static bool write_checkpoints(FILE *stream, const struct recording *recording)
{
    const struct sim_state *present = recording->sim->state;
    fputs("\n[checkpoints]\n", stream);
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
static char *recording_text(const struct recording *recording)
{
    char *text = NULL;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    if (!stream)
        return NULL;
    write_heading(stream, recording);
    write_inputs(stream, recording->sim->inputs);
    bool written = write_checkpoints(stream, recording) && !ferror(stream);
    if (fclose(stream) == 0 && written)
        return text;
    free(text);
    return NULL;
}

bool recording_save(const struct recording *recording, const char *path)
{
    char *text = recording_text(recording);
    bool saved = text && file_replace(path, text, strlen(text));
    int cause = errno;
    free(text);
    errno = cause;
    return saved;
}
