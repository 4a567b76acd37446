/* The small levels that new ones start from: assets/templates. */
#ifndef WEASELS_EDIT_DRAFT_TEMPLATE_H
#define WEASELS_EDIT_DRAFT_TEMPLATE_H

enum template_kind {
    TEMPLATE_FIELD,
    TEMPLATE_RANCH,
    TEMPLATE_BURROW,
    TEMPLATE_CC2,
    TEMPLATE_COUNT
};

/* Both end with NULL. */
extern const char *const template_names[];
extern const char *const template_purposes[];

/* The text, with a title made from the name of the file that it is for. To be freed. */
char *template_text(enum template_kind kind, const char *path);

#endif
