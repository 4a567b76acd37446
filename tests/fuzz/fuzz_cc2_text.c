/* Any bytes as the text of a Chip's Challenge 2 level. */
#include "cc2_exercise.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    exercise_level("/nonexistent/a.level", bytes, size);
    return 0;
}
