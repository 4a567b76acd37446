#include "formats/level_saving.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "formats/worlds.h"
#include "text/memory_file.h"

const struct level_writer *level_writer_for(const struct level *level)
{
    for (size_t i = 0; level_readers[i]; i++)
        if (level_readers[i]->world == level->world)
            return level_readers[i]->writer;
    return NULL;
}

const struct level_reader *own_form_named_by(const char *path)
{
    for (size_t i = 0; level_readers[i]; i++)
        if (level_readers[i]->own_ending && text_ends_with(path, level_readers[i]->own_ending))
            return level_readers[i];
    return NULL;
}

/* A file that level_load would refuse is not written. */
static bool store(const struct memory_file *file, const char *path, struct problems *problems)
{
    if (file->size > (size_t)USUAL_FILE_MIB << 20)
        problems_add(problems, path, 0, "the level is too big: the limit is %d MiB",
                     USUAL_FILE_MIB);
    else if (!file_replace(path, file->bytes, file->size))
        problems_add(problems, path, 0, "cannot be written: %s", strerror(errno));
    else
        return true;
    return false;
}

static bool store_and_free(struct memory_file *file, bool is_written, const char *path,
                           struct problems *problems)
{
    bool is_whole = memory_file_close(file) && is_written;
    bool is_stored = is_whole && store(file, path, problems);
    if (!is_whole && problems->count == 0)
        problems_add(problems, path, 0, "out of memory");
    free(file->bytes);
    return is_stored;
}

bool level_save_text(const struct level *level, const char *path, struct problems *problems)
{
    struct memory_file file;
    bool is_written =
        memory_file_open(&file) && level_writer_for(level)->write_text(file.stream, level);
    return store_and_free(&file, is_written, path, problems);
}

bool level_save_own_form(const struct level *level, const struct take *solution, const char *path,
                         struct problems *problems)
{
    struct memory_file file;
    bool is_written = memory_file_open(&file) && level_writer_for(level)->write_own_form(
                                                     file.stream, level, solution, path, problems);
    return store_and_free(&file, is_written, path, problems);
}
