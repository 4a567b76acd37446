#include "text/memory_file.h"

bool memory_file_open(struct memory_file *file)
{
    *file = (struct memory_file){0};
    file->stream = open_memstream(&file->bytes, &file->size);
    return file->stream != NULL;
}

bool memory_file_close(struct memory_file *file)
{
    FILE *stream = file->stream;
    file->stream = NULL;
    bool is_whole = stream && !ferror(stream);
    return stream && fclose(stream) == 0 && is_whole;
}
