/* The short cuts at start-up leave the toolkit as it would have been without them. */
#include <adwaita.h>

#include "app/common/system/environment.h"
#include "app/shell/launch.h"

/* In a process of its own, since GTK starts only once. `theme` may be NULL. */
static gboolean launch_with_theme(const char *theme) {
  if (!g_test_subprocess()) {
    g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
    g_test_trap_assert_passed();
    return FALSE;
  }
  g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
  g_setenv("GTK_A11Y", "none", TRUE);
  g_unsetenv("GTK_THEME");
  if (theme != NULL)
    g_setenv("GTK_THEME", theme, TRUE);
  rk_launch_prepare();
  rk_launch_load_styles();
  adw_init();
  rk_launch_load_icons_and_fonts();
  g_assert_cmpstr(g_getenv("GTK_THEME"), ==, theme);
  return TRUE;
}

static int height_of_button(const char *css_class) {
  g_autoptr(GtkWidget) button = g_object_ref_sink(gtk_button_new());
  int height = 0;
  gtk_widget_add_css_class(button, css_class);
  gtk_widget_measure(button, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
  return height;
}

static void test_styles_and_icons_are_there(void) {
  if (!launch_with_theme(NULL))
    return;
  g_assert_cmpint(height_of_button("pill"), >, height_of_button("plain"));
  g_assert_true(gtk_icon_theme_has_icon(gtk_icon_theme_get_for_display(gdk_display_get_default()),
                                        "adw-expander-arrow-symbolic"));
}

/* GTK's own theme knows no pills. */
static void test_a_chosen_theme_is_kept(void) {
  if (launch_with_theme("Default"))
    g_assert_cmpint(height_of_button("pill"), ==, height_of_button("plain"));
}

static void test_other_programs_get_the_environment_as_it_was(void) {
  if (g_test_subprocess()) {
    g_unsetenv("GSK_RENDERER");
    g_setenv("GSETTINGS_SCHEMA_DIR", "elsewhere", TRUE);
    rk_environment_lend("GSETTINGS_SCHEMA_DIR", "ours");
  }
  if (!launch_with_theme(NULL))
    return;
  GtkWindow *first = GTK_WINDOW(gtk_window_new());
  gtk_window_present(first);
  rk_environment_take_back_all();

  g_autofree char *inherited = NULL;
  g_assert_true(g_spawn_command_line_sync("env", &inherited, NULL, NULL, NULL));
  g_assert_null(strstr(inherited, "GSK_RENDERER="));
  g_assert_null(strstr(inherited, "GDK_DISABLE="));
  g_assert_null(strstr(inherited, "gl-disable"));
  g_assert_nonnull(strstr(inherited, "GSETTINGS_SCHEMA_DIR=elsewhere\n"));
  GtkWindow *later = GTK_WINDOW(gtk_window_new());
  gtk_window_present(later);
  g_assert_true(GSK_IS_CAIRO_RENDERER(gtk_native_get_renderer(GTK_NATIVE(later))));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/launch/styles-and-icons-are-there", test_styles_and_icons_are_there);
  g_test_add_func("/launch/a-chosen-theme-is-kept", test_a_chosen_theme_is_kept);
  g_test_add_func("/launch/environment", test_other_programs_get_the_environment_as_it_was);
  return g_test_run();
}
