/* The game's own meshes, and how they are written. */
#ifndef WEASELS_VIEW_MESH_GENERATOR_GENERATOR_H
#define WEASELS_VIEW_MESH_GENERATOR_GENERATOR_H

#include "view/mesh/sculpture.h"
#include "worlds/field/format/mesh_binary.h"

void sculpt_triceratops(struct sculpture *sculpture);
void sculpt_tree(struct sculpture *sculpture);

/* Writes the mesh file's bytes, and returns how many there are. */
size_t sculpture_encode(const struct sculpture *sculpture, uint8_t bytes[MESH_LARGEST_FILE]);

#endif
