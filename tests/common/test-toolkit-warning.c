/* The one warning that is allowed is GTK's own, and no other is let through with it. */
#include "app/common/system/compat.h"

static void wait_until_painted(GtkWidget *widget) {
  while (gtk_widget_get_width(widget) == 0 || g_main_context_pending(NULL))
    g_main_context_iteration(NULL, TRUE);
}

/* The whole of a program that draws the warning from GTK 4.24 on X11. */
static void open_a_popover(void) {
  gtk_init();
  GtkWidget *label = gtk_label_new("Hello");
  GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", label, NULL);
  GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "popover", popover, NULL);
  gtk_window_present(g_object_new(GTK_TYPE_WINDOW, "child", button, NULL));
  wait_until_painted(button);
  gtk_menu_button_popup(GTK_MENU_BUTTON(button));
  wait_until_painted(label);
}

static void test_plain_gtk_gives_it(void) {
  if (g_test_subprocess()) {
    open_a_popover();
    return;
  }
  g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
  if (g_test_trap_has_passed())
    g_test_skip("this GTK does not give the warning");
  else
    g_test_trap_assert_stderr("*" RK_COMPAT_STRAY_WARNING "*");
}

static void test_others_are_still_fatal(void) {
  if (g_test_subprocess()) {
    rk_compat_drop_stray_warning();
    open_a_popover();
    g_log_structured("Gdk", G_LOG_LEVEL_WARNING, "MESSAGE", "Another warning");
    return;
  }
  g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
  g_test_trap_assert_failed();
  g_test_trap_assert_stderr("*Another warning*");
}

int main(int argc, char **argv) {
  g_setenv("GSK_RENDERER", "cairo", TRUE);
  g_setenv("GTK_A11Y", "none", TRUE);
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/toolkit-warning/plain-gtk-gives-it", test_plain_gtk_gives_it);
  g_test_add_func("/toolkit-warning/others-are-still-fatal", test_others_are_still_fatal);
  return g_test_run();
}
