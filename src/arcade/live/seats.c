#include "arcade/live/seats.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "base/must.h"
#include "packs/staging.h"
#include "profile/store.h"
#include "text/paths.h"

static char *seat_path(const struct arcade *arcade, struct seat_name name)
{
    return arcade_path(arcade, "live/%s", name.text);
}

bool seat_take(const struct arcade *arcade, struct seat *seat)
{
    char *path = seat_path(arcade, (struct seat_name){"XXXXXX"});
    seat->file = store_make_folders(path) ? mkstemp(path) : -1;
    int cause = seat->file >= 0 && flock(seat->file, LOCK_EX) == 0 ? 0 : errno;
    snprintf(seat->name.text, sizeof seat->name.text, "%s", path_file_name(path));
    free(path);
    errno = cause;
    return !cause;
}

bool seat_open(const struct arcade *arcade, struct seat_name name, struct seat *seat)
{
    char *path = seat_path(arcade, name);
    *seat = (struct seat){name, open(path, O_RDONLY | O_CLOEXEC)};
    free(path);
    return seat->file >= 0;
}

bool seat_is_occupied(const struct seat *seat)
{
    if (seat->file < 0 || flock(seat->file, LOCK_SH | LOCK_NB) != 0)
        return seat->file >= 0;
    flock(seat->file, LOCK_UN);
    return false;
}

void seat_close(struct seat *seat)
{
    if (seat->file >= 0)
        close(seat->file);
    seat->file = -1;
}

char *seat_guest_folder(const struct arcade *arcade, struct seat_name name)
{
    return arcade_path(arcade, "guests/%s", name.text);
}

void seat_clear(const struct arcade *arcade, struct seat_name name)
{
    char *folder = seat_guest_folder(arcade, name);
    char *path = seat_path(arcade, name);
    tree_remove(folder);
    unlink(path);
    free(path);
    free(folder);
}

static void add_occupant(struct crowd *crowd, const struct seat *seat)
{
    struct stat status;
    /* One whose file has just been removed has left in good order. */
    if (fstat(seat->file, &status) != 0 || status.st_nlink == 0)
        return;
    crowd->items =
        must(array_reserve(crowd->items, &crowd->capacity, crowd->count + 1, sizeof *crowd->items));
    struct occupant *occupant = &crowd->items[crowd->count++];
    *occupant =
        (struct occupant){seat->name, {.arrived_at = status.st_mtime, .seen_at = status.st_mtime}};
    presence_read(seat->file, &occupant->presence);
}

static int by_arrival(const void *a, const void *b)
{
    const struct occupant *one = a, *other = b;
    time_t gap = one->presence.arrived_at - other->presence.arrived_at;
    return gap ? (gap > 0) - (gap < 0) : strcmp(one->seat.text, other->seat.text);
}

void crowd_read(struct crowd *crowd, const struct arcade *arcade, enum seat_state state)
{
    crowd->count = 0;
    char *path = arcade_path(arcade, "live");
    DIR *folder = opendir(path);
    free(path);
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        struct seat seat;
        if (strlen(entry->d_name) != sizeof seat.name.text - 1)
            continue;
        memcpy(seat.name.text, entry->d_name, sizeof seat.name.text);
        if (seat_open(arcade, seat.name, &seat) &&
            seat_is_occupied(&seat) == (state == SEATS_OCCUPIED))
            add_occupant(crowd, &seat);
        seat_close(&seat);
    }
    closedir(folder);
    if (crowd->count > 0)
        qsort(crowd->items, crowd->count, sizeof *crowd->items, by_arrival);
}

int32_t crowd_logins(const struct crowd *crowd, int64_t player)
{
    int32_t logins = 0;
    for (size_t i = 0; i < crowd->count; i++)
        logins += crowd->items[i].presence.account.id == player;
    return logins;
}
