/* What a player of an arcade may be called. */
#ifndef WEASELS_ARCADE_RECORDS_NICKNAME_H
#define WEASELS_ARCADE_RECORDS_NICKNAME_H

enum { LONGEST_NICKNAME = 16 /* in characters */ };

#define GUEST_NICKNAME "guest"

/* Safe to print. */
struct nickname {
    char text[4 * LONGEST_NICKNAME + 1];
};

/* Takes what was typed, without spare spaces. Gives NULL, or why it will not do. */
const char *nickname_take(struct nickname *nickname, const char *typed);

/* One that was taken before, and has been kept. */
struct nickname nickname_of(const char *text);

/* The same for every way of writing it in capitals and small letters. */
struct nickname nickname_fold(const struct nickname *nickname);

#endif
