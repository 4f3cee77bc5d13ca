#define _DEFAULT_SOURCE
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#include "app/history/log.h"
#include "app/storage/files.h"
#include "app/storage/record-bytes.h"
#include "app/storage/store.h"
#include "support/folders.h"
#include "support/play.h"

#define NAME "high-low.reckoner"
#define LOG "statistics.txt"

typedef struct {
  char *folder;
  GString *notices; /* a line each */
} Fixture;

static void on_notice(const char *text, gpointer notices) {
  g_string_append_printf(notices, "%s\n", text);
}

static void open_store(Fixture *fixture) {
  rk_store_open(fixture->folder, on_notice, fixture->notices);
}

static void set_up(Fixture *fixture, gconstpointer data) {
  *fixture = (Fixture){rk_test_folder_new(), g_string_new(NULL)};
  open_store(fixture);
}

static void settle(void) {
  g_free(rk_store_settled_path(NAME));
  while (g_main_context_iteration(NULL, FALSE))
    continue;
}

static void tear_down(Fixture *fixture, gconstpointer data) {
  settle();
  rk_store_close();
  rk_test_folder_free(fixture->folder);
  g_string_free(fixture->notices, TRUE);
}

static void assert_told_once(Fixture *fixture, const char *words) {
  settle();
  g_assert_nonnull(strstr(fixture->notices->str, words));
  g_assert_cmpstr(strchr(fixture->notices->str, '\n'), ==, "\n");
  g_string_truncate(fixture->notices, 0);
}

static void put_file(Fixture *fixture, const char *name, const char *text) {
  g_autofree char *path = g_build_filename(fixture->folder, name, NULL);
  settle();
  rk_test_write_file(path, text);
}

static void assert_file(Fixture *fixture, const char *name, const char *text) {
  g_autofree char *path = g_build_filename(fixture->folder, name, NULL);
  g_autofree char *found = rk_test_read_file(path);
  g_assert_cmpstr(found, ==, text);
}

static void queue_seed(guint64 seed) {
  g_autoptr(RkRecord) record = rk_test_start("high-low", "", seed);
  g_autoptr(GBytes) bytes = rk_record_to_bytes(record);
  rk_store_save(NAME, bytes);
}

static void save_seed(guint64 seed) {
  queue_seed(seed);
  settle();
}

static guint64 seed_in(const char *name) {
  g_autoptr(RkRecord) record = rk_store_load(name, RK_MAX_RECORD_BYTES, rk_record_from_bytes);
  return record != NULL ? record->seed : 0;
}

static guint64 load_seed(void) {
  return seed_in(NAME);
}

static GMutex slow_disk;

static gboolean wait_for_disk(const char *path, GBytes *unused, GError **error) {
  g_mutex_lock(&slow_disk);
  g_mutex_unlock(&slow_disk);
  return TRUE;
}

/* The last good copy shows which save was written before the last. */
static void test_waiting_saves_give_way(Fixture *fixture, gconstpointer data) {
  g_mutex_lock(&slow_disk);
  for (guint64 seed = 1; seed <= 100; seed++) {
    if (seed == 1 || seed == 51)
      rk_store_run(LOG, wait_for_disk, NULL);
    queue_seed(seed);
  }
  g_mutex_unlock(&slow_disk);
  settle();
  g_assert_cmpuint(load_seed(), ==, 100);
  g_assert_cmpuint(seed_in(NAME ".previous"), ==, 50);
}

static void test_only_unfinished_saves_are_swept(Fixture *fixture, gconstpointer data) {
  static const char *const ours[] = {NAME ".unfinished-save", LOG ".copy.unfinished-save"};
  static const char *const others[] = {LOG ".BACKUP", LOG ".261225", NAME ".kept-1", "notes"};
  g_autofree char *longer_than_a_record = g_strnfill(1000, 'x');
  for (size_t i = 0; i < G_N_ELEMENTS(ours); i++)
    put_file(fixture, ours[i], longer_than_a_record);
  for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
    put_file(fixture, others[i], "mine");
  save_seed(1);
  g_assert_cmpuint(load_seed(), ==, 1);
  for (size_t i = 0; i < G_N_ELEMENTS(ours); i++)
    assert_file(fixture, ours[i], NULL);
  for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
    assert_file(fixture, others[i], "mine");
}

static void test_bad_files_are_kept_aside(Fixture *fixture, gconstpointer data) {
  static const char *const files[][3] = {
      {"reckoner-record 1\ngame: high-l", NAME ".kept-1", "Line 2"},
      {"reckoner-record 2\nnew things\n", NAME ".kept-2", "newer version"},
      {"", NAME ".kept-3", "not a Reckoner game record"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
    save_seed(1);
    save_seed(2);
    put_file(fixture, NAME, files[i][0]);
    g_assert_cmpuint(load_seed(), ==, 1);
    assert_told_once(fixture, files[i][2]);
  }
  save_seed(3);
  g_assert_cmpuint(load_seed(), ==, 3);
  for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
    assert_file(fixture, files[i][1], files[i][0]);
}

/* A limit on the size of files makes writes fail part-way, as a full disk does, for root too. */
static void limit_files(rlim_t bytes) {
  struct rlimit limit;
  signal(SIGXFSZ, SIG_IGN);
  getrlimit(RLIMIT_FSIZE, &limit);
  limit.rlim_cur = MIN(bytes, limit.rlim_max);
  g_assert_cmpint(setrlimit(RLIMIT_FSIZE, &limit), ==, 0);
}

static void test_full_disk(Fixture *fixture, gconstpointer data) {
  save_seed(1);
  limit_files(10);
  save_seed(2);
  save_seed(3);
  limit_files(RLIM_INFINITY);
  assert_told_once(fixture, "not being saved");
  assert_file(fixture, NAME ".unfinished-save", NULL);
  g_assert_cmpuint(load_seed(), ==, 1);
  save_seed(4);
  g_assert_cmpuint(load_seed(), ==, 4);
}

static void test_second_instance_writes_nothing(Fixture *fixture, gconstpointer data) {
  save_seed(1);
  rk_store_close();
  g_autofree char *path = g_build_filename(fixture->folder, "lock", NULL);
  const int first_instance = rk_file_lock(path);
  put_file(fixture, NAME ".unfinished-save", "under way");
  open_store(fixture);
  save_seed(2);
  assert_told_once(fixture, "already running");
  assert_file(fixture, NAME ".unfinished-save", "under way");
  g_assert_cmpuint(load_seed(), ==, 1);
  g_close(first_instance, NULL);
}

static void finish_game(guint64 id) {
  static GObject *owner;
  if (owner == NULL)
    owner = g_object_new(G_TYPE_OBJECT, NULL);
  /* With no decision in it, no accuracy line follows at some later moment. */
  g_autoptr(RkRecord) record = rk_test_start("mastermind", "", id);
  record->id = id;
  rk_test_play(record, "give-up");
  rk_log_add(record, owner);
  settle();
}

static int count_games(void) {
  g_autoptr(RkLog) log = rk_log_read();
  return log->results->count;
}

static void test_log_is_mended(Fixture *fixture, gconstpointer data) {
  finish_game(1);
  finish_game(2);
  finish_game(1);
  g_assert_cmpint(count_games(), ==, 2);
  put_file(fixture, LOG, "garbage");
  g_assert_cmpint(count_games(), ==, 2);
  assert_told_once(fixture, "Line 1 is damaged");

  put_file(fixture, LOG, "reckoner-statistics 2\n");
  finish_game(3);
  assert_told_once(fixture, "newer version");
  g_assert_cmpint(count_games(), ==, 3);
  assert_file(fixture, LOG ".kept-1", "garbage");
  assert_file(fixture, LOG ".kept-2", "reckoner-statistics 2\n");
}

static void test_log_outlives_a_torn_line(Fixture *fixture, gconstpointer data) {
  finish_game(1);
  g_autoptr(RkLog) log = rk_log_read();
  limit_files(g_bytes_get_size(log->bytes) + 20);
  finish_game(2);
  limit_files(RLIM_INFINITY);
  finish_game(3);
  g_assert_cmpint(count_games(), ==, 2);
}

static void test_reset_has_a_way_back(Fixture *fixture, gconstpointer data) {
  for (guint64 id = 1; id <= 2; id++) {
    finish_game(id);
    rk_log_reset();
    g_assert_cmpint(count_games(), ==, 0);
  }
  finish_game(3);
  rk_log_restore();
  g_autoptr(RkLog) log = rk_log_read();
  g_assert_cmpint(log->results->count, ==, 3);
  g_assert_cmpuint(log->results->items[0].id, ==, 1);
  g_assert_false(log->can_restore);
  g_assert_cmpstr(fixture->notices->str, ==, "");
}

static void test_solver_games_stay_out(Fixture *fixture, gconstpointer data) {
  g_autoptr(GObject) owner = g_object_new(G_TYPE_OBJECT, NULL);
  g_autoptr(RkRecord) record = rk_test_start("computer-guesses", "length=3 symbols=4", 1);
  rk_test_play_random(record, &(RkRng){1}, RK_MAX_MOVES);
  g_assert_true(rk_record_is_over(record));
  rk_log_add(record, owner);
  g_assert_cmpint(count_games(), ==, 0);
}

static void add(const char *path, void (*test)(Fixture *, gconstpointer)) {
  g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add("/store/waiting-saves-give-way", test_waiting_saves_give_way);
  add("/store/only-unfinished-saves-are-swept", test_only_unfinished_saves_are_swept);
  add("/store/bad-files-are-kept-aside", test_bad_files_are_kept_aside);
  add("/store/full-disk", test_full_disk);
  add("/store/second-instance-writes-nothing", test_second_instance_writes_nothing);
  add("/store/log-is-mended", test_log_is_mended);
  add("/store/log-outlives-a-torn-line", test_log_outlives_a_torn_line);
  add("/store/reset-has-a-way-back", test_reset_has_a_way_back);
  add("/store/solver-games-stay-out", test_solver_games_stay_out);
  return g_test_run();
}
