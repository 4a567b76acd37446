/* Meshes as they were lately drawn. Poses repeat, and a copy costs far less than a rendering. */
#ifndef WEASELS_VIEW_MESH_STAMPS_H
#define WEASELS_VIEW_MESH_STAMPS_H

#include <stdbool.h>

#include "screen/canvas.h"

/* In place of colours. No picture uses the first sixteen of the palette. */
enum { STAMP_CLEAR, STAMP_SHADOW };

struct stamp {
    struct point corner; /* from the mesh's origin */
    struct canvas picture;
};

/* With `shadowing`, it darkens what is beside it, wherever the canvas is not STAMP_CLEAR. */
void stamp_draw(struct canvas *canvas, struct point origin, const struct stamp *stamp,
                bool shadowing);

/* A store never holds more stamps than this, nor any of more pixels. */
enum { MOST_STAMPS = 2048, LARGEST_STAMP = 4096 };

struct stamp_store;

struct stamp_store *stamp_store_new(void);
void stamp_store_free(struct stamp_store *store);

/* NULL if there is none. It lasts until the next is added. */
const struct stamp *stamp_store_find(struct stamp_store *store, uint64_t key);

/* The store takes the stamp's pixels, and drops one that has lain long unused. */
void stamp_store_add(struct stamp_store *store, uint64_t key, struct stamp stamp);

#endif
