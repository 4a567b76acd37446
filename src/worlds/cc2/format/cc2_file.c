#include "worlds/cc2/format/cc2_file.h"

#include "worlds/cc2/cc2_world.h"
#include "worlds/cc2/format/c2m_read.h"
#include "worlds/cc2/state/cc2_level.h"

static void read_text(const struct document *document, struct level *level)
{
    (void)level;
    problems_add(document->problems, document->path, 0, "cc2 levels are read only from .c2m files");
}

const struct level_reader cc2_reader = {
    .world = &cc2_world,
    .level_size = sizeof(struct cc2_level),
    .keys = (const struct level_key[]){{0}},
    .sections = (const struct level_section[]){{0}},
    .read_text = read_text,
    .own_ending = ".c2m",
    .recognises = c2m_recognises,
    .read_own_form = c2m_read,
};
