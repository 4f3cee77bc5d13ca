/* Real input under Wayland. */
#include <signal.h>

#include "e2e/wayland.h"

static void test_drag_type_and_click(void) {
  if (!rk_compositor_is_installed()) {
    g_test_skip("sway and grim are not installed");
    return;
  }
  g_autoptr(RkDriver) driver = rk_driver_new();
  G_GNUC_UNUSED g_autoptr(RkCompositor) compositor =
      rk_driver_use_wayland(driver, rk_display_mode_for(1000, 680, 100));
  rk_driver_launch(driver, "--play mastermind --seed 1976");
  rk_driver_drag(driver, "Digit 7", "Slot 4");
  rk_driver_expect(driver, "Slot 4: 7");
  rk_driver_click(driver, "Digit 1");
  rk_driver_expect(driver, "Slot 1: 1");
  rk_input_keys("2 3 Return");
  rk_driver_expect(driver, "Guess 1: 1 2 3 7");
  rk_driver_stop(driver, SIGTERM);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/wayland/drag-type-and-click", test_drag_type_and_click);
  return g_test_run();
}
