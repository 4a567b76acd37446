/* The digest of a level's text: of all that bears on play, however it is spelt. Replays keep it, so
 * for a released level it must never change. */
#ifndef WEASELS_FORMATS_LEVEL_DIGEST_H
#define WEASELS_FORMATS_LEVEL_DIGEST_H

#include "worlds/common/level_reader.h"

uint64_t level_digest(const struct level_reader *reader, const struct document *document);

#endif
