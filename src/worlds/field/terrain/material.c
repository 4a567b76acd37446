#include "worlds/field/terrain/material.h"

#include "base/table.h"

TABLE_BEGIN(named_materials);
const struct named_material named_materials[] = {
    {"earth", ROW(MATERIAL_EARTH)}, {"steel", ROW(MATERIAL_STEEL)}, {"stone", ROW(MATERIAL_STONE)},
    {"wood", ROW(MATERIAL_WOOD)},   {"brick", ROW(MATERIAL_BRICK)}, {"sand", ROW(MATERIAL_SAND)},
    {"ice", ROW(MATERIAL_ICE)},
};
TABLE_END(named_materials, NAMED_MATERIAL_COUNT);
