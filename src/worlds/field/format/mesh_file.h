/* Reads a .mesh file, in text or in binary. weasels-variants(5) describes both forms. */
#ifndef WEASELS_WORLDS_FIELD_FORMAT_MESH_FILE_H
#define WEASELS_WORLDS_FIELD_FORMAT_MESH_FILE_H

#include "text/problems.h"
#include "worlds/field/level/model.h"

/* Both give NULL, and a problem, if it is not sound. */
struct model *model_parse(const char *path, const char *bytes, size_t size,
                          struct problems *problems);
struct model *model_load(const char *path, struct problems *problems);

#endif
