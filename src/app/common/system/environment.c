#include "app/common/system/environment.h"

#include <glib.h>

static GHashTable *earlier_values; /* by name; NULL for a variable that was not set */

#ifdef G_OS_WIN32

static void set_safely(const char *name, const char *value) {
  if (value != NULL)
    g_setenv(name, value, TRUE);
  else
    g_unsetenv(name);
}

#else

extern char **environ;

/* unsetenv() would edit the list under a thread that is reading it. So a changed copy takes its
 * place in one step, and no list is ever freed. */
static void set_safely(const char *name, const char *value) {
  static GSList *lists;
  char **list = value != NULL ? g_environ_setenv(g_get_environ(), name, value, TRUE)
                              : g_environ_unsetenv(g_get_environ(), name);
  lists = g_slist_prepend(lists, list);
  g_atomic_pointer_set(&environ, list);
}

#endif

void rk_environment_lend(const char *name, const char *value) {
  if (earlier_values == NULL)
    earlier_values = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
  if (!g_hash_table_contains(earlier_values, name))
    g_hash_table_insert(earlier_values, (gpointer)name, g_strdup(g_getenv(name)));
  set_safely(name, value);
}

void rk_environment_take_back(const char *name) {
  g_autofree char *value = NULL;
  if (earlier_values != NULL &&
      g_hash_table_steal_extended(earlier_values, name, NULL, (gpointer *)&value))
    set_safely(name, value);
}

void rk_environment_take_back_all(void) {
  g_autoptr(GList) names = earlier_values != NULL ? g_hash_table_get_keys(earlier_values) : NULL;
  for (const GList *name = names; name != NULL; name = name->next)
    rk_environment_take_back(name->data);
}
