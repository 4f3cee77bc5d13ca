#define _DEFAULT_SOURCE
#include "support/compositor.h"

#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/folders.h"

#define NOBODY 65534
#define POLL_MICROSECONDS 10000

gboolean rk_compositor_is_installed(void) {
  g_autofree char *sway = g_find_program_in_path("sway");
  g_autofree char *grim = g_find_program_in_path("grim");
  return sway != NULL && grim != NULL;
}

RkDisplayMode rk_display_mode_for(int width, int height, int percent) {
  return (RkDisplayMode){width * percent / 100, height * percent / 100, percent};
}

static char *describe_mode(RkDisplayMode mode) {
  return g_strdup_printf("output * resolution %dx%d scale %d.%02d", mode.width, mode.height,
                         mode.percent / 100, mode.percent % 100);
}

/* Sway is not meant to run as root. */
static void prepare_process(gpointer data) {
  if (getuid() == 0 && (setgid(NOBODY) != 0 || setuid(NOBODY) != 0))
    _exit(1);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
}

/* With its sockets in its own folder. */
static GStrv new_environment(const RkCompositor *self) {
  g_autofree char *control = g_build_filename(self->folder, "control", NULL);
  GStrv environment = g_environ_setenv(g_get_environ(), "XDG_RUNTIME_DIR", self->folder, TRUE);
  environment = g_environ_setenv(environment, "WAYLAND_DISPLAY", self->socket, TRUE);
  environment = g_environ_unsetenv(environment, "G_DEBUG");
  return g_environ_setenv(environment, "SWAYSOCK", control, TRUE);
}

static gboolean run_tool(const RkCompositor *self, const char *const *words) {
  g_auto(GStrv) environment = new_environment(self);
  int status = 0;
  return g_spawn_sync(NULL, (char **)words, environment,
                      G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL,
                      NULL, NULL, NULL, NULL, &status, NULL) &&
         status == 0;
}

RkCompositor *rk_compositor_new(RkCompositorKind kind, RkDisplayMode mode) {
  RkCompositor *self = g_new0(RkCompositor, 1);
  self->folder = rk_test_folder_new();
  self->socket = g_build_filename(self->folder, "wayland-1", NULL);
  g_autofree char *output = describe_mode(mode);
  g_autofree char *config = g_build_filename(self->folder, "config", NULL);
  g_autofree char *lines =
      g_strjoin("\n", output, "default_border none", "xwayland disable", "swaybg_command -", NULL);
  rk_test_write_file(config, lines);
  if (getuid() == 0)
    g_assert_true(chown(self->folder, NOBODY, NOBODY) == 0 && chown(config, NOBODY, NOBODY) == 0);

  g_auto(GStrv) environment = new_environment(self);
  environment = g_environ_setenv(environment, "WLR_RENDERER", "pixman", TRUE);
  environment = g_environ_setenv(environment, "WLR_BACKENDS",
                                 kind == RK_COMPOSITOR_ON_X ? "x11" : "headless", TRUE);
  const char *const words[] = {"sway", "--config", config, NULL};
  g_assert_true(g_spawn_async(self->folder, (char **)words, environment,
                              G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                                  G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL,
                              prepare_process, NULL, &self->process, NULL));
  while (!run_tool(self, (const char *[]){"swaymsg", "nop", NULL})) {
    g_assert_cmpint(waitpid(self->process, NULL, WNOHANG), ==, 0);
    g_usleep(POLL_MICROSECONDS);
  }
  return self;
}

void rk_compositor_free(RkCompositor *self) {
  kill(self->process, SIGKILL);
  waitpid(self->process, NULL, 0);
  rk_test_folder_free(self->folder);
  g_free(self->socket);
  g_free(self);
}

void rk_compositor_command(RkCompositor *self, const char *command) {
  g_assert_true(run_tool(self, (const char *[]){"swaymsg", command, NULL}));
}

void rk_compositor_set_mode(RkCompositor *self, RkDisplayMode mode) {
  g_autofree char *command = describe_mode(mode);
  rk_compositor_command(self, command);
}

char *rk_compositor_screenshot(RkCompositor *self) {
  char *path = g_build_filename(self->folder, "screenshot.png", NULL);
  g_assert_true(run_tool(self, (const char *[]){"grim", "-l", "0", path, NULL}));
  return path;
}
