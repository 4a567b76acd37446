/* The text form of a mesh: tubes, faces, and what it keeps of the usual body. */
#ifndef WEASELS_WORLDS_FIELD_FORMAT_MESH_TEXT_H
#define WEASELS_WORLDS_FIELD_FORMAT_MESH_TEXT_H

#include "text/document.h"
#include "worlds/field/level/model.h"

/* Fills in an empty model, and says whether it found no problem. */
bool mesh_read_text(struct model *model, const struct document *document);

#endif
