/* Tells a pack of levels when it sees one, without opening it. */
#ifndef WEASELS_LOOKUP_PACK_FORM_H
#define WEASELS_LOOKUP_PACK_FORM_H

#include <stdbool.h>

enum pack_form {
    PACK_FORM_NONE,
    PACK_FORM_FOLDER,
    PACK_FORM_ZIP,
    PACK_FORM_SCRIPT,
    PACK_FORM_INI, /* a pack.ini, or a folder that has one */
};

bool folder_has_pack_ini(const char *folder);

enum pack_form pack_form_of(const char *path);

/* Whether there is a folder, a zip, a script or a pack.ini there. */
bool pack_is_at(const char *path);

#endif
