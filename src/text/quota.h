/* Caps on the disk that a folder may take, which file_replace keeps to. $WEASELS_QUOTAS has a line
 * for each: its KiB, a space, and the folder as the paths within it begin. */
#ifndef WEASELS_TEXT_QUOTA_H
#define WEASELS_TEXT_QUOTA_H

#include <stdbool.h>
#include <stdint.h>

#define QUOTAS_VARIABLE "WEASELS_QUOTAS"

/* In whole blocks of 4 KiB for each file and folder, so that many small ones count. */
int64_t folder_kib(const char *folder);

/* Whether a file may be replaced by a draft that lies written beside it. One that takes no more
 * room always may. On false, errno is EDQUOT. */
bool quota_admits(const char *path, const char *draft_path);

#endif
