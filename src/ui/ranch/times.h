/* A length of time in a word or two: "40 s", "75 min", "5 h", "3 days". */
#ifndef WEASELS_UI_RANCH_TIMES_H
#define WEASELS_UI_RANCH_TIMES_H

#include "ui/widgets/figures.h"

struct figure time_of_seconds(int32_t seconds);
struct figure time_of_tics(int32_t tics);

#endif
