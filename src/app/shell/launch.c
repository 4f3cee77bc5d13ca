#include "app/shell/launch.h"

#include <adwaita.h>

#include "app/common/system/compat.h"
#include "app/common/system/environment.h"
#include "app/common/system/style.h"
#include "draw/label.h"

/* GTK would parse its own large theme, which libadwaita at once replaces with this empty one. */
#define EMPTY_THEME "Adwaita-empty"

void rk_launch_prepare(void) {
  rk_compat_choose_renderer();
  rk_compat_drop_stray_warning();
  if (g_getenv("GTK_THEME") == NULL)
    rk_environment_lend("GTK_THEME", EMPTY_THEME);
}

static GtkIconTheme *icon_theme(void) {
  return gtk_icon_theme_get_for_display(gdk_display_get_default());
}

void rk_launch_load_styles(void) {
  gtk_init();
  gtk_settings_get_default(); /* loads the theme */
  /* While the variable is set, libadwaita leaves out its own styles. */
  rk_environment_take_back("GTK_THEME");

  /* The first use of the icon theme starts a thread that reads it, and the second waits for that
   * thread. Parsing libadwaita's styles fills the time. */
  icon_theme();
  adw_style_manager_get_default();
}

static void read_icons(GTask *task, gpointer theme, gpointer data, GCancellable *cancellable) {
  g_task_return_boolean(task, gtk_icon_theme_has_icon(theme, "window-close-symbolic"));
}

/* Adding the app's icons makes the theme stale. It is read again while the fonts are loaded and the
 * window is built. */
void rk_launch_load_icons_and_fonts(void) {
  g_autoptr(GTask) task = g_task_new(icon_theme(), NULL, NULL, NULL);
  g_task_run_in_thread(task, read_icons);
  const RkPalette palette = rk_style_palette();
  rk_label_load_fonts(&palette);
}
