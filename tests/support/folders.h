/* Scratch folders and files. */
#pragma once

#include <glib.h>

char *rk_test_folder_new(void);

/* Removes it with all that it holds, and frees the path. */
void rk_test_folder_free(char *folder);

/* Makes the folders that lead to it too. */
void rk_test_write_file(const char *path, const char *text);

/* NULL if there is no such file. */
char *rk_test_read_file(const char *path);
