#include "term/device/tty.h" /* FORWARD */
