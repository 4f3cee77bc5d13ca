#include "app/application.h"
#include "app/platform.h"

int main(int argc, char **argv) {
  rk_platform_init();
  g_autoptr(RkApplication) application = rk_application_new();
  return g_application_run(G_APPLICATION(application), argc, argv);
}
