#include "naming/subject.h"

#include <inttypes.h>
#include <stdio.h>

struct subject subject_of(const struct sim *sim, const struct entity *entity)
{
    return entity ? (struct subject){sim_type(sim, entity)->family, entity->id} : NO_SUBJECT;
}

bool subject_is(struct subject subject, const struct sim *sim, const struct entity *entity)
{
    return entity && entity->id == subject.id && sim_type(sim, entity)->family == subject.family;
}

const struct entity *subject_find(struct subject subject, const struct sim *sim)
{
    return sim_find(sim, subject.family, subject.id);
}

struct subject subject_parse(struct words *words)
{
    int32_t named = words_optional(words, family_names);
    enum family family = named < 0 ? FAMILY_ACTOR : (enum family)named;
    return (struct subject){family, words_number(words, "ID", 0, INT32_MAX)};
}

struct subject_text subject_format(struct subject subject, const struct entity_type *type)
{
    struct subject_text name;
    const char *family = family_names[subject.family];
    if (!type || subject.family == FAMILY_ACTOR)
        snprintf(name.text, sizeof name.text, "%s %" PRId32, type ? type->name : family,
                 subject.id);
    else
        snprintf(name.text, sizeof name.text, "%s (%s %" PRId32 ")", type->name, family,
                 subject.id);
    return name;
}
