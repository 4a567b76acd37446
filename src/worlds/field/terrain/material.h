/* What scenery is made of. Only steel plays differently. */
#ifndef WEASELS_WORLDS_FIELD_TERRAIN_MATERIAL_H
#define WEASELS_WORLDS_FIELD_TERRAIN_MATERIAL_H

enum material {
    MATERIAL_NONE,
    MATERIAL_IMAGE, /* coloured by a PNG */
    MATERIAL_EARTH, /* the theme's ground */
    MATERIAL_STEEL,
    MATERIAL_STONE,
    MATERIAL_WOOD,
    MATERIAL_BRICK,
    MATERIAL_SAND,
    MATERIAL_ICE,
    MATERIAL_COUNT,
};

/* All but MATERIAL_NONE and MATERIAL_IMAGE can be named in a level or a theme. */
enum { NAMED_MATERIAL_COUNT = MATERIAL_COUNT - 2 };

struct named_material {
    const char *name;
    enum material material;
};

extern const struct named_material named_materials[NAMED_MATERIAL_COUNT];

#endif
