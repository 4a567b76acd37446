/* Who is in an arcade now. Each visit has a file in live/, which holds its presence, and keeps that
 * file locked. So however a process ends, its seat is seen to be empty. */
#ifndef WEASELS_ARCADE_LIVE_SEATS_H
#define WEASELS_ARCADE_LIVE_SEATS_H

#include "arcade/arcade.h"
#include "arcade/live/presence.h"

struct seat {
    struct seat_name name;
    int file; /* or -1 */
};

/* A new seat, locked. The caller holds the lock on the arcade's folder, so that none is cleared
 * away before it is taken. On false, errno says why. */
bool seat_take(const struct arcade *arcade, struct seat *seat);

/* Another's, to read. */
bool seat_open(const struct arcade *arcade, struct seat_name name, struct seat *seat);
bool seat_is_occupied(const struct seat *seat);
void seat_close(struct seat *seat);

/* Where a guest in that seat has their files; to be freed. */
char *seat_guest_folder(const struct arcade *arcade, struct seat_name name);

/* Removes its file, and a guest's. */
void seat_clear(const struct arcade *arcade, struct seat_name name);

struct occupant {
    struct seat_name seat;
    struct presence presence; /* if it cannot be read, one that is only arriving */
};

/* Start it zeroed, and free its items. */
struct crowd {
    struct occupant *items;
    size_t count, capacity;
};

enum seat_state { SEATS_OCCUPIED, SEATS_ABANDONED };

/* Replaces it with those of such seats, in order of arrival. */
void crowd_read(struct crowd *crowd, const struct arcade *arcade, enum seat_state state);

/* How many of its seats that player has. */
int32_t crowd_logins(const struct crowd *crowd, int64_t player);

#endif
