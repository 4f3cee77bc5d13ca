/* Saved games in the data folder, on a disk that is slow, full, unreadable or shared. */
#include <errno.h>
#include <glib/gstdio.h>

#include "app/common/storage/files.h"
#include "app/common/storage/kept-files.h"
#include "app/common/storage/record-bytes.h"
#include "app/common/storage/store.h"
#include "support/data-folder.h"
#include "support/faulty-disk.h"
#include "support/folders.h"
#include "support/play.h"

#define NAME "high-low.reckoner"
#define OTHER "high-low-replaced.reckoner"
#define LOG "statistics.txt"

static void queue_seed(const char *name, guint64 seed) {
  g_autoptr(RkRecord) record = rk_test_start("high-low", "", seed);
  g_autoptr(GBytes) bytes = rk_record_to_bytes(record);
  rk_kept_save(name, bytes);
}

static void save_seed(const char *name, guint64 seed) {
  queue_seed(name, seed);
  rk_data_folder_settle();
}

static guint64 seed_in(const char *name) {
  g_autoptr(RkRecord) record = rk_kept_load(name, RK_MAX_RECORD_BYTES, rk_record_from_bytes, NULL);
  return record != NULL ? record->seed : 0;
}

static GMutex slow_disk;

static gboolean wait_for_disk(const char *path, GBytes *unused, GError **error) {
  g_mutex_lock(&slow_disk);
  g_mutex_unlock(&slow_disk);
  return TRUE;
}

/* The last good copy shows which save was written before the last. */
static void test_waiting_saves_give_way(RkDataFolder *folder, gconstpointer data) {
  g_mutex_lock(&slow_disk);
  for (guint64 seed = 1; seed <= 100; seed++) {
    if (seed == 1 || seed == 51)
      rk_store_run(LOG, wait_for_disk, NULL);
    queue_seed(NAME, seed);
  }
  g_mutex_unlock(&slow_disk);
  rk_data_folder_settle();
  g_assert_cmpuint(seed_in(NAME), ==, 100);
  g_assert_cmpuint(seed_in(NAME ".previous"), ==, 50);
}

static void test_only_unfinished_saves_are_swept(RkDataFolder *folder, gconstpointer data) {
  static const char *const ours[] = {NAME ".unfinished-save", "reckoner-0a1b.unfinished-save"};
  static const char *const others[] = {LOG ".BACKUP", LOG ".261225", NAME ".kept-1", "notes"};
  for (size_t i = 0; i < G_N_ELEMENTS(ours); i++)
    rk_data_folder_put(folder, ours[i], "a fragment");
  for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
    rk_data_folder_put(folder, others[i], "mine");
  save_seed(NAME, 1);
  g_assert_cmpuint(seed_in(NAME), ==, 1);
  for (size_t i = 0; i < G_N_ELEMENTS(ours); i++)
    rk_data_folder_assert_file(folder, ours[i], NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
    rk_data_folder_assert_file(folder, others[i], "mine");
}

static void test_bad_files_are_kept_aside(RkDataFolder *folder, gconstpointer data) {
  static const char *const files[][3] = {
      {"reckoner-record 1\ngame: high-l", NAME ".kept-1", "Line 2"},
      {"reckoner-record 3\nnew things\n", NAME ".kept-2", "newer version"},
      {"", NAME ".kept-3", "not a Reckoner game record"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
    save_seed(NAME, 1);
    save_seed(NAME, 2);
    rk_data_folder_put(folder, NAME, files[i][0]);
    g_assert_cmpuint(seed_in(NAME), ==, 1);
    rk_data_folder_assert_told_once(folder, files[i][2]);
  }
  save_seed(NAME, 3);
  g_assert_cmpuint(seed_in(NAME), ==, 3);
  for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
    rk_data_folder_assert_file(folder, files[i][1], files[i][0]);
}

static void test_bad_file_waits_to_be_moved(RkDataFolder *folder, gconstpointer data) {
  rk_data_folder_put(folder, NAME, "garbage");
  rk_disk_fail_for(RK_DISK_RENAME, EROFS, NAME ".kept-1");
  g_assert_cmpuint(seed_in(NAME), ==, 0);
  save_seed(NAME, 1);
  rk_data_folder_assert_told_once(folder, "read-only");
  rk_data_folder_assert_file(folder, NAME, "garbage");
  rk_disk_mend();
  rk_data_folder_assert_told_once(folder, "is kept as");
  rk_data_folder_assert_file(folder, NAME ".kept-1", "garbage");
  g_assert_cmpuint(seed_in(NAME), ==, 1);
}

static void test_unreadable_file_is_left_alone(RkDataFolder *folder, gconstpointer data) {
  save_seed(NAME, 1);
  save_seed(NAME, 2);
  rk_disk_fail(RK_DISK_READ, EACCES, 0);
  g_assert_cmpuint(seed_in(NAME), ==, 0);
  rk_data_folder_assert_told_once(folder, g_strerror(EACCES));
  rk_disk_mend();
  save_seed(NAME, 3);
  rk_kept_remove(NAME);
  save_seed(OTHER, 4);
  g_assert_cmpuint(rk_data_folder_count(folder, ".kept-1"), ==, 0);
  g_assert_cmpuint(seed_in(NAME), ==, 2);
  g_assert_cmpuint(seed_in(OTHER), ==, 4);
}

static void test_each_step_fails(RkDataFolder *folder, gconstpointer data) {
  guint64 seed = 1;
  save_seed(NAME, seed);
  for (RkDiskStep step = 0; step < RK_N_SAVE_STEPS; step++) {
    /* There are two renames: of the old file to the last good copy, and of the new one. */
    for (int spared = 0; spared <= (step == RK_DISK_RENAME ? 1 : 0); spared++, seed++) {
      rk_disk_fail(step, EIO, spared);
      save_seed(NAME, seed + 1);
      rk_data_folder_assert_told_once(folder, g_strerror(EIO));
      g_assert_cmpuint(seed_in(NAME), ==, step > RK_DISK_RENAME ? seed + 1 : seed);
      g_assert_cmpuint(rk_data_folder_count(folder, ".unfinished-save"), ==, 0);
      rk_disk_mend();
      rk_data_folder_settle();
      g_assert_cmpuint(seed_in(NAME), ==, seed + 1);
    }
  }
}

static void test_each_spell_of_failure_is_told(RkDataFolder *folder, gconstpointer data) {
  rk_disk_fail(RK_DISK_CREATE, EACCES, 0);
  save_seed(OTHER, 1);
  rk_data_folder_assert_told_once(folder, "read-only");
  rk_disk_mend();
  save_seed(NAME, 2);
  g_assert_cmpuint(seed_in(OTHER), ==, 1);

  rk_disk_fail(RK_DISK_CREATE, EACCES, 0);
  save_seed(NAME, 3);
  save_seed(NAME, 4);
  rk_data_folder_assert_told_once(folder, "read-only");
  rk_disk_fail(RK_DISK_WRITE, ENOSPC, 0);
  rk_data_folder_assert_told_once(folder, "disk is full");
  rk_disk_mend();
  g_assert_true(rk_data_folder_close());
  rk_data_folder_open(folder);
  g_assert_cmpuint(seed_in(NAME), ==, 4);
}

/* As when Undo brings the replaced game back, and then the disk stays full to the end. */
static void test_removal_waits_for_saves(RkDataFolder *folder, gconstpointer data) {
  save_seed(OTHER, 1);
  rk_disk_fail(RK_DISK_WRITE, ENOSPC, 0);
  save_seed(NAME, 1);
  rk_kept_remove(OTHER);
  save_seed(NAME, 2);
  rk_data_folder_assert_told_once(folder, "disk is full");
  g_assert_false(rk_data_folder_close());
  rk_disk_mend();
  rk_data_folder_open(folder);
  g_assert_cmpuint(seed_in(OTHER), ==, 1);
}

static int lock_as_another_instance(RkDataFolder *folder) {
  g_autofree char *path = g_build_filename(folder->folder, "lock", NULL);
  g_mkdir(folder->folder, 0700);
  return rk_file_lock(path);
}

static void test_second_instance_writes_nothing(RkDataFolder *folder, gconstpointer data) {
  save_seed(NAME, 1);
  rk_data_folder_close();
  const int first_instance = lock_as_another_instance(folder);
  rk_data_folder_open(folder);
  rk_data_folder_put(folder, NAME ".unfinished-save", "under way");
  save_seed(NAME, 2);
  rk_data_folder_assert_told_once(folder, "already running");
  g_close(first_instance, NULL);
  save_seed(NAME, 3);
  rk_data_folder_assert_file(folder, NAME ".unfinished-save", "under way");
  g_assert_cmpuint(seed_in(NAME), ==, 1);
}

static void test_deleted_folder_is_locked_again(RkDataFolder *folder, gconstpointer data) {
  rk_test_folder_free(g_strdup(folder->folder));
  save_seed(NAME, 1);
  g_assert_cmpuint(seed_in(NAME), ==, 1);
  g_assert_cmpint(lock_as_another_instance(folder), ==, RK_LOCK_HELD_ELSEWHERE);

  rk_test_folder_free(g_strdup(folder->folder));
  const int quicker_instance = lock_as_another_instance(folder);
  save_seed(NAME, 2);
  rk_data_folder_assert_told_once(folder, "already running");
  g_assert_cmpuint(seed_in(NAME), ==, 0);
  g_close(quicker_instance, NULL);
}

static void test_lock_on_nfs(RkDataFolder *folder, gconstpointer data) {
  rk_data_folder_close();
  rk_disk_set_remote(TRUE);
  rk_data_folder_open(folder);
  g_assert_cmpint(lock_as_another_instance(folder), ==, RK_LOCK_HELD_ELSEWHERE);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  rk_data_folder_add_test("/store/waiting-saves-give-way", test_waiting_saves_give_way);
  rk_data_folder_add_test("/store/only-unfinished-saves-are-swept",
                          test_only_unfinished_saves_are_swept);
  rk_data_folder_add_test("/store/bad-files-are-kept-aside", test_bad_files_are_kept_aside);
  rk_data_folder_add_test("/store/bad-file-waits-to-be-moved", test_bad_file_waits_to_be_moved);
  rk_data_folder_add_test("/store/unreadable-is-left-alone", test_unreadable_file_is_left_alone);
  rk_data_folder_add_test("/store/each-step-fails", test_each_step_fails);
  rk_data_folder_add_test("/store/each-spell-is-told", test_each_spell_of_failure_is_told);
  rk_data_folder_add_test("/store/removal-waits-for-saves", test_removal_waits_for_saves);
  rk_data_folder_add_test("/store/second-instance", test_second_instance_writes_nothing);
  rk_data_folder_add_test("/store/deleted-folder", test_deleted_folder_is_locked_again);
  rk_data_folder_add_test("/store/lock-on-nfs", test_lock_on_nfs);
  return g_test_run();
}
