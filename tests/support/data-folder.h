/* A test's fixture: the store, open on a scratch folder, and what it has told the player. */
#pragma once

#include <glib.h>

typedef struct {
  char *folder;
  GString *notices; /* a line each */
} RkDataFolder;

/* The test has to take up every notice that it causes. */
void rk_data_folder_add_test(const char *path, void (*test)(RkDataFolder *, gconstpointer));

/* Waits until every write has had its try, and runs the main loop dry. */
void rk_data_folder_settle(void);

/* Quits, and returns whether all was saved; and starts again. */
gboolean rk_data_folder_close(void);
void rk_data_folder_open(RkDataFolder *self);

/* The rest settles first. */
void rk_data_folder_assert_told_once(RkDataFolder *self, const char *words);
void rk_data_folder_put(RkDataFolder *self, const char *name, const char *text);

/* NULL stands for no such file. */
char *rk_data_folder_read(RkDataFolder *self, const char *name);
void rk_data_folder_assert_file(RkDataFolder *self, const char *name, const char *text);

guint rk_data_folder_count(RkDataFolder *self, const char *suffix);
