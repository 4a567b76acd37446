#include "term/reduce/changes.h" /* FORWARD */
