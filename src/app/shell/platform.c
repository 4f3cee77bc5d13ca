#include "config.h"

#include "app/shell/platform.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "app/common/system/environment.h"

#if defined(G_OS_WIN32)
#include <stdio.h>
#include <windows.h>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#include <stdlib.h>
#include <sys/param.h>
#endif

/* NULL if the system does not tell. */
static char *find_program(void) {
#if defined(G_OS_WIN32)
  wchar_t path[4 * MAX_PATH];
  const DWORD length = GetModuleFileNameW(NULL, path, G_N_ELEMENTS(path));
  return length > 0 ? g_utf16_to_utf8(path, (glong)length, NULL, NULL, NULL) : NULL;
#elif defined(__APPLE__)
  char path[MAXPATHLEN];
  char resolved[MAXPATHLEN];
  uint32_t size = sizeof path;
  return _NSGetExecutablePath(path, &size) == 0 ? g_strdup(realpath(path, resolved)) : NULL;
#else
  return g_file_read_link("/proc/self/exe", NULL);
#endif
}

static char *from_program(const char *path) {
  g_autofree char *program = find_program();
  g_autofree char *folder = program != NULL ? g_path_get_dirname(program) : g_strdup(RK_BINDIR);
  return g_canonicalize_filename(path, folder);
}

static gboolean holds(const char *folder, const char *name) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  return g_file_test(path, G_FILE_TEST_EXISTS);
}

static void search_first(const char *variable, const char *folder) {
  g_autofree char *list = g_strjoin(G_SEARCHPATH_SEPARATOR_S, folder, g_getenv(variable), NULL);
  rk_environment_lend(variable, list);
}

static void bind_domain(const char *domain, const char *folder) {
#ifdef G_OS_WIN32
  /* The narrow call cannot name a folder outside the system's code page. */
  g_autofree wchar_t *wide = g_utf8_to_utf16(folder, -1, NULL, NULL, NULL);
  wbindtextdomain(domain, wide);
#else
  bindtextdomain(domain, folder);
#endif
  bind_textdomain_codeset(domain, "UTF-8");
}

#if defined(G_OS_WIN32)

/* A window program has no console, so --help and mistakes go to the one that launched it. */
static void prepare_system(void) {
  if (_fileno(stdout) < 0 && AttachConsole(ATTACH_PARENT_PROCESS)) {
    freopen("CONOUT$", "w", stdout);
    if (_fileno(stderr) < 0)
      freopen("CONOUT$", "w", stderr);
  }
}

#elif defined(__APPLE__)

/* The libraries in the bundle would otherwise look for their data under Homebrew's prefix. */
static void prepare_system(void) {
  g_autofree char *data = from_program(RK_BIN_TO_DATA);
  g_autofree char *loaders = from_program("../Resources/loaders.cache");
  if (g_file_test(loaders, G_FILE_TEST_EXISTS)) {
    search_first("XDG_DATA_DIRS", data);
    g_setenv("GDK_PIXBUF_MODULE_FILE", loaders, TRUE);
  }
}

#else

static void prepare_system(void) {
}

#endif

void rk_platform_init(void) {
  /* In the build tree, the program is in src/app. */
  g_autofree char *tree = from_program("../..");
  const gboolean built = holds(tree, "data/gschemas.compiled");
  g_autofree char *schemas =
      from_program(built ? "../../data" : RK_BIN_TO_DATA "/glib-2.0/schemas");
  g_autofree char *catalogues = from_program(built ? "../../po" : RK_BIN_TO_LOCALE);

  prepare_system();
  search_first("GSETTINGS_SCHEMA_DIR", schemas);
  setlocale(LC_ALL, "");
  bind_domain(GETTEXT_PACKAGE, catalogues);
  textdomain(GETTEXT_PACKAGE);
}

/* The zip and the bundle carry the toolkit's translations beside ours. */
static void bind_toolkit_domains(void) {
#if defined(G_OS_WIN32) || defined(__APPLE__)
  static const char *const domains[] = {"glib20", "gtk40", "libadwaita"};
  g_autofree char *catalogues = from_program(RK_BIN_TO_LOCALE);
  if (g_file_test(catalogues, G_FILE_TEST_IS_DIR))
    for (size_t i = 0; i < G_N_ELEMENTS(domains); i++)
      bind_domain(domains[i], catalogues);
#endif
}

static void forward_to_window(GSimpleAction *action, GVariant *parameter, gpointer application) {
  GtkWindow *window = gtk_application_get_active_window(application);
  g_autofree char *name = g_strconcat("win.", g_action_get_name(G_ACTION(action)), NULL);
  if (window != NULL)
    gtk_widget_activate_action_variant(GTK_WIDGET(window), name, NULL);
}

void rk_platform_startup(GtkApplication *application) {
  /* GTK builds the macOS application menu from these and app.quit. */
  static const GActionEntry entries[] = {
      {"about", forward_to_window},
      {"preferences", forward_to_window},
  };
  g_action_map_add_action_entries(G_ACTION_MAP(application), entries, G_N_ELEMENTS(entries),
                                  application);
  bind_toolkit_domains();
}
