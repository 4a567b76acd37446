#include "arcade/live/allowance.h"

#include <sys/resource.h>
#include <time.h>

#include "base/geometry.h"

/* After SIGXCPU, for saving. Then the kernel kills. */
enum { GRACE_SECONDS = 5 };

/* Parts of the memory. A run may lie beneath a replay, and a search beside both. */
enum { HISTORY_SHARE = 24, SEARCH_SHARE = 4 };

static size_t memory_cap(const struct house_rules *rules)
{
    return (size_t)rules->caps[CAP_MEMORY_KIB] << 10;
}

/* One that the account already has may be lower. */
static bool lower_limit(int resource, rlim_t soft, rlim_t hard)
{
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0)
        return false;
    limit.rlim_cur = soft < limit.rlim_cur ? soft : limit.rlim_cur;
    limit.rlim_max = hard < limit.rlim_max ? hard : limit.rlim_max;
    return setrlimit(resource, &limit) == 0;
}

bool allowance_impose(const struct house_rules *rules)
{
    rlim_t memory = memory_cap(rules), seconds = (rlim_t)rules->caps[CAP_PROCESSOR_SECONDS];
    return lower_limit(RLIMIT_CORE, 0, 0) &&
           (memory == NO_CAP || lower_limit(RLIMIT_DATA, memory, memory)) &&
           (seconds == NO_CAP || lower_limit(RLIMIT_CPU, seconds, seconds + GRACE_SECONDS));
}

static size_t share_of_memory(const struct house_rules *rules, size_t share, size_t wanted)
{
    size_t part = memory_cap(rules) / share;
    return part == NO_CAP || wanted < part ? wanted : part;
}

size_t allowance_for_history(const struct house_rules *rules, size_t wanted)
{
    return share_of_memory(rules, HISTORY_SHARE, wanted);
}

size_t allowance_for_search(const struct house_rules *rules, size_t wanted)
{
    return share_of_memory(rules, SEARCH_SHARE, wanted);
}

int32_t allowance_of_seconds(const struct house_rules *rules, int32_t wanted)
{
    int32_t cap = rules->caps[CAP_PROCESSOR_SECONDS];
    int32_t left = cap - (int32_t)(clock() / CLOCKS_PER_SEC);
    return cap == NO_CAP ? wanted : clamp32(left / 2, 1, wanted);
}
