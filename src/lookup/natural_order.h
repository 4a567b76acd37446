/* The order in which people expect files to be: 9 comes before 10. */
#ifndef WEASELS_LOOKUP_NATURAL_ORDER_H
#define WEASELS_LOOKUP_NATURAL_ORDER_H

/* As strcmp, but runs of digits compare as numbers, and letter case only settles ties. */
int natural_compare(const char *a, const char *b);

#endif
