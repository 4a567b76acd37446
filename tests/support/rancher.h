/* A scripted player of the home ranch, who knows only what its screens would tell. */
#ifndef WEASELS_TESTS_RANCHER_H
#define WEASELS_TESTS_RANCHER_H

#include "worlds/field/state/field.h"

/* Does what there is to do on a visit, and lets the field run only while something is afoot. */
void rancher_visit(struct field *field);

#endif
