/* The app, with a probe on its frame clock. */
#include "app/shell/application.h"
#include "app/shell/platform.h"
#include "bench/probe.h"

int main(int argc, char **argv) {
  rk_platform_init();
  g_autoptr(RkApplication) application = rk_application_new();
  return rk_probe_run(G_APPLICATION(application), argc, argv);
}
