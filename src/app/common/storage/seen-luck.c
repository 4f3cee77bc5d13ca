#include "app/common/storage/seen-luck.h"

#include <glib/gi18n.h>

#include "app/common/storage/kept-files.h"
#include "app/common/storage/log.h"
#include "app/common/storage/store.h"
#include "app/common/system/memory.h"

#define FILE_NAME "seen-luck.txt"
#define HEADER "reckoner-seen-luck 1\n"
#define MOST_LINES 100000

/* A line is a luck key and a sitting's id, in hexadecimal. */
#define DIGITS 16
#define LINE_LENGTH (2 * DIGITS + 2)

static GString *seen; /* the file's text, or NULL until it is needed */

static void add_line(GString *text, guint64 luck, guint64 id) {
  g_string_append_printf(text, "%016" G_GINT64_MODIFIER "x %016" G_GINT64_MODIFIER "x\n", luck, id);
}

static gboolean is_number(const char *at, char end) {
  return strspn(at, "0123456789abcdef") == DIGITS && at[DIGITS] == end;
}

static gpointer parse(GBytes *bytes, gconstpointer unused, char **reason) {
  g_autoptr(GString) text =
      g_string_new_len(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
  int bad_line = g_str_has_prefix(text->str, HEADER) ? 0 : 1;
  for (gsize at = strlen(HEADER); at < text->len && bad_line == 0; at += LINE_LENGTH)
    if (!is_number(text->str + at, ' ') || !is_number(text->str + at + DIGITS + 1, '\n'))
      bad_line = 2 + (int)((at - strlen(HEADER)) / LINE_LENGTH);
  if (bad_line == 0)
    return g_steal_pointer(&text);
  *reason = g_strdup_printf(_("Line %d is damaged."), bad_line);
  return NULL;
}

static gsize most_bytes(void) {
  return strlen(HEADER) + (gsize)MOST_LINES * LINE_LENGTH;
}

static void load(void) {
  if (seen == NULL)
    seen = rk_kept_load(FILE_NAME, most_bytes(), parse, NULL);
  if (seen == NULL)
    seen = g_string_new(HEADER);
}

static void save(void) {
  if (seen->len > most_bytes())
    g_string_erase(seen, (gssize)strlen(HEADER), (gssize)(seen->len - most_bytes()));
  g_autoptr(GBytes) bytes = g_bytes_new(seen->str, seen->len);
  rk_kept_save(FILE_NAME, bytes);
}

gboolean rk_seen_luck_note(const RkRecord *record) {
  if (!rk_luck_is_shown(record))
    return FALSE;
  load();
  g_autoptr(GString) line = g_string_new(NULL);
  add_line(line, rk_luck_key(record->game, record->rules.values, record->seed), record->id);
  gboolean by_this = FALSE;
  gboolean by_another = FALSE;
  for (gsize at = strlen(HEADER); at < seen->len; at += LINE_LENGTH) {
    if (memcmp(seen->str + at, line->str, DIGITS) != 0)
      continue;
    const gboolean is_this = memcmp(seen->str + at, line->str, LINE_LENGTH) == 0;
    by_this |= is_this;
    by_another |= !is_this;
  }
  if (!by_this) {
    g_string_append(seen, line->str);
    save();
  }
  return by_another;
}

static void take_imported(gpointer data) {
  g_autofree char *lines = data;
  load();
  g_string_insert(seen, (gssize)strlen(HEADER), lines);
  save();
}

static gboolean import(const char *path, GBytes *unused, GError **error) {
  if (g_file_test(path, G_FILE_TEST_EXISTS))
    return TRUE;
  g_autofree char *folder = g_path_get_dirname(path);
  RkLog *log = rk_log_peek(folder);
  GString *lines = g_string_new(NULL);
  for (int i = MAX(log->results->count - MOST_LINES, 0); i < log->results->count; i++) {
    const RkResult *result = &log->results->items[i];
    if (!result->game->luck.is_unused)
      add_line(lines, rk_luck_key(result->game, result->rules, result->seed), result->id);
  }
  if (log->results->count > 0)
    g_idle_add_once(take_imported, g_strdup(lines->str));
  g_string_free(lines, TRUE);
  rk_log_free(log);
  rk_memory_release_thread();
  return TRUE;
}

void rk_seen_luck_import(void) {
  rk_store_run(FILE_NAME, import, NULL);
}

void rk_seen_luck_unload(void) {
  if (seen != NULL)
    g_string_free(g_steal_pointer(&seen), TRUE);
}
