/* Paths and conditions as people type them, made into words. */
#ifndef WEASELS_NAMING_PUNCTUATION_H
#define WEASELS_NAMING_PUNCTUATION_H

/* `spread` needs this many times the room of the text. */
enum { SPREAD_FACTOR = 3 };

/* Turns "(actor[3].x-1>=5)" into "( actor 3 x -1 >= 5 )". A hyphen within a name stays. */
void punctuation_spread(const char *text, char *spread);

#endif
