/* What sshd says of the one who has connected. */
#ifndef WEASELS_ARCADE_LIVE_CALLER_H
#define WEASELS_ARCADE_LIVE_CALLER_H

#include "text/problems.h"

struct caller {
    char *key;        /* its BASE64, which holds its type too; or NULL. To be freed. */
    char address[64]; /* or empty */
};

/* From $SSH_CONNECTION, and the file that $SSH_USER_AUTH names. A file that cannot be read is a
 * problem, and gives no key. */
struct caller caller_identify(struct problems *problems);

#endif
