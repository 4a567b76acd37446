#include "link.h"

#include <stdlib.h>
#include <string.h>

#include "base/microseconds.h"
#include "base/must.h"

void link_send(struct link *link, const char *bytes, size_t size, int64_t now)
{
    link->free_at = later(link->free_at, now);
    if (link->bytes_a_second > 0)
        link->free_at += (int64_t)size * SECOND / link->bytes_a_second;
    struct packet *packet = must_allocate(1, sizeof *packet);
    packet->arrives_at = link->free_at + link->delay;
    packet->size = size;
    memcpy(packet->bytes, bytes, size);
    *(link->first ? &link->last->next : &link->first) = packet;
    link->last = packet;
}

int64_t link_next_arrival(const struct link *link)
{
    return link->first ? link->first->arrives_at : INT64_MAX;
}

struct packet *link_receive(struct link *link, int64_t now)
{
    struct packet *packet = link->first;
    if (!packet || packet->arrives_at > now)
        return NULL;
    link->first = packet->next;
    return packet;
}

void link_free(struct link *link)
{
    while (link->first)
        free(link_receive(link, INT64_MAX));
}
