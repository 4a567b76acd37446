/* What a home ranch has besides its animals and objects. All of it is 32-bit numbers, and times
 * are in seconds. */
#ifndef WEASELS_WORLDS_FIELD_LEVEL_HOMESTEAD_H
#define WEASELS_WORLDS_FIELD_LEVEL_HOMESTEAD_H

#include "worlds/field/level/lineage.h"

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR, YEAR = 365 * DAY };

enum { MOST_REQUESTS = 3, ANY_TRAIT = TRAIT_COUNT };

struct request {
    int32_t time_left; /* 0 if this place on the board is empty */
    int32_t variant;
    int32_t trait, form; /* an enum trait, or ANY_TRAIT */
    int32_t borrows;     /* 1 if the animal only pays a visit */
    int32_t reward;
    int32_t asker; /* any number, by which a screen can choose who asks */
};

enum raid_stage {
    RAID_QUIET,
    RAID_RUMOURED, /* announced, for a later visit */
    RAID_DUE,      /* it waits for an egg, and for the player */
    RAID_NEAR,     /* the last warning */
    RAID_UNDER_WAY,
    RAID_STAGE_COUNT,
};

enum raid_side {
    RAID_FROM_RIGHT,
    RAID_FROM_LEFT,
    RAID_FROM_BOTH,
    RAID_FROM_ABOVE,
    RAID_SIDE_COUNT
};

extern const char *const raid_stage_names[], *const raid_side_names[];

struct raid {
    int32_t stage, side;
    int32_t time_left; /* of its stage */
    int32_t weasels;   /* that have yet to be stopped, or to get away */
    int32_t to_come;   /* of those, the ones not yet in the field */
    int32_t stopped, stolen;
    int32_t kills_counted; /* of the field's */
};

/* What `number` is, if anything, follows each. */
enum news_kind {
    NEWS_EGG_LAID,   /* 1 if it is of a variant not yet found; `who` is a parent */
    NEWS_HATCHED,    /* 1 if the paddock was full, and it went to the stable */
    NEWS_DISCOVERED, /* the prize */
    NEWS_BOOK_FINISHED,
    NEWS_GREW_UP,
    NEWS_HEART, /* how many it now has */
    NEWS_HEART_LOST,
    NEWS_MADE_ROOM, /* it went to the stable, so that another could be on show */
    NEWS_STARVED,
    NEWS_STRAY,          /* as for NEWS_HATCHED */
    NEWS_CLUE,           /* the enum clue; `who` has only the variant that it is about */
    NEWS_RIPENED,        /* how many */
    NEWS_ROTTED,         /* how many */
    NEWS_DUG_UP,         /* coins */
    NEWS_REQUEST,        /* its place on the board */
    NEWS_REQUEST_LAPSED, /* `who` has only the variant */
    NEWS_DELIVERED,      /* coins */
    NEWS_LENT,           /* coins */
    NEWS_RAID_RUMOURED,  /* weasels */
    NEWS_RAID_NEAR,      /* weasels */
    NEWS_EGG_STOLEN,
    NEWS_RAID_BEATEN, /* coins; no egg was lost */
    NEWS_RAID_OVER,   /* coins */
    NEWS_KIND_COUNT,
};

struct news_item {
    int32_t kind;
    struct kin who;
    int32_t number;
};

enum { NEWS_KEPT = 96 };

struct homestead {
    int32_t age;
    int32_t coins;
    int32_t plots; /* that are owned */
    int32_t eggs_laid, requests_met, raids_beaten;
    int32_t digging;               /* toward the next coin: seconds of content, times hearts */
    int32_t clues[MOST_VARIANTS];  /* that have been earned about each */
    uint32_t tried[MOST_VARIANTS]; /* a bit for each other with which it makes nothing new */
    uint32_t confided;             /* a bit for each that has given its clue */
    struct request requests[MOST_REQUESTS];
    int32_t request_in, stray_in;
    struct raid raid;

    /* These begin afresh with each visit. */
    int32_t absence;      /* the last that `away` gave */
    int32_t absence_news; /* the first news of it, and the first after it */
    int32_t return_news;
    int32_t news_count;               /* ever */
    struct news_item news[NEWS_KEPT]; /* the latest, each at its number modulo NEWS_KEPT */
};

#endif
