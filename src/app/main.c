#include <stdio.h>
#include <stdlib.h>

#include "app/shell/application.h"
#include "app/shell/platform.h"

/* At exit, because GLib prints --help and exits by itself. */
static void check_output(void) {
  if (fflush(stdout) == 0 && !ferror(stdout))
    return;
  perror("reckoner: standard output");
  _Exit(EXIT_FAILURE);
}

int main(int argc, char **argv) {
  atexit(check_output);
  rk_platform_init();
  g_autoptr(RkApplication) application = rk_application_new();
  return g_application_run(G_APPLICATION(application), argc, argv);
}
