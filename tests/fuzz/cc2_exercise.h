/* What the targets for both forms of a Chip's Challenge 2 level ask of one that loads. */
#ifndef WEASELS_TESTS_FUZZ_CC2_EXERCISE_H
#define WEASELS_TESTS_FUZZ_CC2_EXERCISE_H

#include <stdlib.h>

#include "formats/level_file.h"
#include "formats/level_saving.h"
#include "text/memory_file.h"

/* Frees the file. */
static inline void exercise_read_back(struct memory_file *file, const struct level *original)
{
    struct problems problems = {0};
    memory_file_close(file);
    struct level *level = level_parse("again", file->bytes, file->size, &problems);
    if (!level || level->digest != original->digest)
        abort();
    level_free(level);
    free(file->bytes);
}

static inline void exercise_writers(const struct level *level, const struct level_writer *writer)
{
    struct problems problems = {0};
    struct memory_file file;
    if (!memory_file_open(&file) || !writer->write_text(file.stream, level))
        abort();
    exercise_read_back(&file, level);
    if (memory_file_open(&file) &&
        writer->write_own_form(file.stream, level, NULL, "again", &problems)) {
        exercise_read_back(&file, level);
    } else {
        memory_file_close(&file);
        free(file.bytes);
    }
    problems_clear(&problems);
}

/* It must run, and be the same level once written in either form. */
static inline void exercise_level(const char *path, const uint8_t *bytes, size_t size)
{
    struct problems warnings = {0};
    struct problems problems = {.warnings = &warnings};
    struct level *level = level_parse(path, (const char *)bytes, size, &problems);
    if (level && level_writer_for(level)) {
        struct sim *sim = sim_start(level);
        sim->inputs = (struct input_span){level->solution, level->solution_count};
        sim_run_until(sim, 100 * FRAMES_PER_TIC);
        sim_free(sim);
        exercise_writers(level, level_writer_for(level));
    }
    level_free(level);
    problems_clear(&problems);
    problems_clear(&warnings);
}

#endif
