#include "view/cc2/pixels/shades.h"

const uint8_t red_shades[] = {52, 124, 196, 203, 217};
const uint8_t orange_shades[] = {94, 166, 208, 215, 223};
const uint8_t brown_shades[] = {52, 94, 130, 137, 180};
const uint8_t yellow_shades[] = {94, 178, 220, 227, 230};
const uint8_t green_shades[] = {22, 28, 40, 83, 157};
const uint8_t teal_shades[] = {23, 30, 37, 80, 159};
const uint8_t blue_shades[] = {18, 26, 33, 75, 153};
const uint8_t purple_shades[] = {53, 91, 129, 171, 219};
const uint8_t pink_shades[] = {89, 162, 205, 212, 225};
const uint8_t gray_shades[] = {238, 243, 248, 252, 255};
const uint8_t dead_shades[] = {233, 236, 239, 241, 244};
