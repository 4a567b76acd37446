/* Any bytes as a .c2m. */
#include "cc2_exercise.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    exercise_level("/nonexistent/a.c2m", bytes, size);
    return 0;
}
