/* The app, with a probe on its frame clock. */
#include "app/application.h"
#include "app/platform.h"
#include "bench/probe.h"

int main(int argc, char **argv) {
  rk_platform_init();
  g_autoptr(RkApplication) application = rk_application_new();
  return rk_probe_run(G_APPLICATION(application), argc, argv);
}
