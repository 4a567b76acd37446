#include "worlds/cc2/format/cc2_file.h"

#include <stdlib.h>
#include <string.h>

#include "worlds/cc2/cc2_world.h"
#include "worlds/cc2/format/c2m/c2m_take.h"
#include "worlds/cc2/format/c2m/c2m_write.h"
#include "worlds/cc2/format/c2m_read.h"
#include "worlds/cc2/format/finish.h"
#include "worlds/cc2/format/text/prose.h"
#include "worlds/cc2/format/text/text_clues.h"
#include "worlds/cc2/format/text/text_map.h"
#include "worlds/cc2/format/text/text_write.h"
#include "worlds/common/dialogue_section.h"

static void read_view(struct level *level, struct words *value)
{
    ((struct cc2_level *)level)->view_size =
        words_number(value, "the view's size", CC2_NARROW_VIEW, CC2_USUAL_VIEW);
}

static void read_hide_logic(struct level *level, struct words *value)
{
    ((struct cc2_level *)level)->hides_logic = words_yes_or_no(value, "the answer");
}

static void read_cc1_boots(struct level *level, struct words *value)
{
    ((struct cc2_level *)level)->has_cc1_boots = words_yes_or_no(value, "the answer");
}

static void read_blob_mode(struct level *level, struct words *value)
{
    ((struct cc2_level *)level)->blob_mode =
        (enum cc2_blob_mode)words_number(value, "the mode", 0, CC2_BLOB_MODE_COUNT - 1);
}

/* The digest is of the level as read, so none of these needs to be marked as cosmetic. */
static const struct level_key keys[] = {
    {.name = "author"},
    {.name = "comment"},
    {"view", .read = read_view},
    {"hide_logic", .read = read_hide_logic},
    {"cc1_boots", .read = read_cc1_boots},
    {"blob_mode", .read = read_blob_mode},
    {0},
};

/* Each section is read as a whole, elsewhere. */
static void check_map_key(void *reading, const struct entry *entry)
{
    (void)reading;
    entry_key(entry, (const char *const[]){"row", NULL});
}

static const struct level_section sections[] = {
    {"map", .read = check_map_key},
    {"legend", .read = NULL},
    {"clues", .read = NULL},
    DIALOGUE_SECTION,
    {0},
};

static char *read_comment(const struct document *document)
{
    struct prose comment = {0};
    for (size_t i = 0; i < document->count; i++) {
        const struct entry *entry = &document->entries[i];
        if (entry_is(entry, "level", "comment") && !prose_add_line(&comment, entry->value)) {
            free(comment.text);
            return NULL;
        }
    }
    return comment.text ? comment.text : strdup("");
}

/* False if memory runs out. */
static bool read_credits(const struct document *document, struct cc2_level *level)
{
    const struct entry *author = document_find(document, "level", "author");
    level->author = strdup(author ? author->value : "");
    level->comment = read_comment(document);
    if (level->author)
        prose_unescape(level->author, ' ');
    if (level->common.title && document_find(document, "level", "title"))
        prose_unescape(level->common.title, ' ');
    return level->author && level->comment;
}

static void read_text(const struct document *document, struct level *common)
{
    struct cc2_level *level = (struct cc2_level *)common;
    level->view_size = CC2_USUAL_VIEW;
    level->blob_mode = CC2_USUAL_BLOB_MODE;
    level_read_entries(&cc2_reader, document, common, NULL);
    if (!cc2_read_text_map(document, level))
        return;
    dialogue_read(&level->dialogue, document, common);
    if (!read_credits(document, level) || !cc2_read_text_clues(document, level))
        problems_add(document->problems, document->path, 0, "out of memory");
    else
        cc2_finish_level(level, document->path, cc2_text_map_line(document), document->problems);
}

static const struct level_writer writer = {
    .write_text = cc2_write_text,
    .start_take = c2m_start_take,
    .advance_take = c2m_advance_take,
    .free_take = c2m_free_take,
    .write_own_form = c2m_write,
};

const struct level_reader cc2_reader = {
    .world = &cc2_world,
    .level_size = sizeof(struct cc2_level),
    .keys = keys,
    .sections = sections,
    .read_text = read_text,
    .own_ending = ".c2m",
    .recognises = c2m_recognises,
    .read_own_form = c2m_read,
    .writer = &writer,
};
