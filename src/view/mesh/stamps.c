#include "view/mesh/stamps.h"

#include <stdlib.h>

#include "base/must.h"
#include "screen/palette.h"

void stamp_draw(struct canvas *canvas, struct point origin, const struct stamp *stamp,
                bool shadowing)
{
    const struct canvas *picture = &stamp->picture;
    struct box whole = {origin.x + stamp->corner.x, origin.y + stamp->corner.y, picture->width,
                        picture->height};
    struct box seen = box_overlap(whole, canvas_bounds(canvas));
    for (int32_t y = seen.top; y < seen.top + seen.height; y++)
        for (int32_t x = seen.left; x < seen.left + seen.width; x++) {
            uint8_t ink = picture->pixels[(y - whole.top) * whole.width + x - whole.left];
            uint8_t *pixel = &canvas->pixels[y * canvas->width + x];
            if (ink > STAMP_SHADOW)
                *pixel = ink;
            else if (ink == STAMP_SHADOW && shadowing && *pixel != STAMP_CLEAR)
                *pixel = palette_shade(*pixel, -1);
        }
}

/* A key has one shelf, of a few places. */
enum { PLACES = 8, SHELVES = MOST_STAMPS / PLACES };

struct place {
    uint64_t key;
    uint64_t used_at; /* 0 while it is empty */
    struct stamp stamp;
};

struct stamp_store {
    struct place shelves[SHELVES][PLACES];
    uint64_t uses;
};

struct stamp_store *stamp_store_new(void)
{
    return must_allocate(1, sizeof(struct stamp_store));
}

void stamp_store_free(struct stamp_store *store)
{
    for (int32_t shelf = 0; shelf < SHELVES; shelf++)
        for (int32_t i = 0; i < PLACES; i++)
            canvas_free(&store->shelves[shelf][i].stamp.picture);
    free(store);
}

static struct place *shelf_of(struct stamp_store *store, uint64_t key)
{
    return store->shelves[(key ^ key >> 32) % SHELVES];
}

const struct stamp *stamp_store_find(struct stamp_store *store, uint64_t key)
{
    struct place *shelf = shelf_of(store, key);
    for (struct place *place = shelf; place < shelf + PLACES; place++)
        if (place->used_at > 0 && place->key == key) {
            place->used_at = ++store->uses;
            return &place->stamp;
        }
    return NULL;
}

void stamp_store_add(struct stamp_store *store, uint64_t key, struct stamp stamp)
{
    struct place *shelf = shelf_of(store, key);
    struct place *stalest = shelf;
    for (struct place *place = shelf; place < shelf + PLACES; place++)
        if (place->used_at < stalest->used_at)
            stalest = place;
    canvas_free(&stalest->stamp.picture);
    *stalest = (struct place){key, ++store->uses, stamp};
}
