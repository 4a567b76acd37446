/* One direction of a simulated link. Like sshd and TCP, it takes any amount at once and delivers
 * it late. Times are microseconds. */
#ifndef WEASELS_BENCH_LINK_H
#define WEASELS_BENCH_LINK_H

#include <stddef.h>
#include <stdint.h>

enum { LINK_PACKET_SIZE = 1024 };

struct packet {
    struct packet *next;
    int64_t arrives_at;
    size_t size;
    char bytes[LINK_PACKET_SIZE];
};

struct link {
    int64_t bytes_a_second; /* 0 for no limit */
    int64_t delay;
    int64_t free_at;
    struct packet *first, *last;
};

/* `size` is at most LINK_PACKET_SIZE. */
void link_send(struct link *link, const char *bytes, size_t size, int64_t now);
/* INT64_MAX if nothing is on its way. */
int64_t link_next_arrival(const struct link *link);
/* The next packet that has arrived, for the caller to free, or NULL. */
struct packet *link_receive(struct link *link, int64_t now);
void link_free(struct link *link);

#endif
