#include "lookup/natural_order.h"

#include <string.h>

#include "base/text.h"

static const char digits[] = "0123456789";

/* Takes a run of digits off each. They may be of any length. */
static int compare_numbers(const char **a, const char **b)
{
    const char *first = *a + strspn(*a, "0");
    const char *second = *b + strspn(*b, "0");
    *a += strspn(*a, digits);
    *b += strspn(*b, digits);
    if (*a - first != *b - second)
        return *a - first < *b - second ? -1 : 1;
    return memcmp(first, second, (size_t)(*a - first));
}

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

int natural_compare(const char *a, const char *b)
{
    const char *first = a;
    const char *second = b;
    int order = 0;
    while (order == 0 && (*first || *second)) {
        if (is_digit(*first) && is_digit(*second))
            order = compare_numbers(&first, &second);
        else
            order = text_lower(*first++) - text_lower(*second++);
    }
    return order ? order : strcmp(a, b);
}
