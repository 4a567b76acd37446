/* Traces a level's wires into circuits. */
#ifndef WEASELS_WORLDS_CC2_STATE_CIRCUITS_H
#define WEASELS_WORLDS_CC2_STATE_CIRCUITS_H

#include "worlds/cc2/state/survey.h"

/* Sets every site's terminals and circuits, and the survey's circuits and members. False if memory
 * runs out. */
bool cc2_trace_circuits(const struct cc2_level *level, struct cc2_survey *survey);

#endif
