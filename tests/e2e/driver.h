/* Drives the real program, with fatal warnings, in a home folder of its own.
 *
 * Pieces are found by how their accessible name begins: "Tile 1" finds "Tile 1, cleared" but not
 * "Tile 12". Whatever has to find something waits for it, and after a minute (a tenth of it if
 * $RK_HASTY is set) fails with the whole tree in the log. Keys and raw pointer events are in
 * e2e/input.h. */
#pragma once

#include "e2e/input.h"
#include "support/play.h"

typedef struct {
  char *home;
  GKeyFile *settings; /* to be written at the next launch */
  GStrv environment;
  GPid process; /* 0 while it is not running */
} RkDriver;

RkDriver *rk_driver_new(void);

/* Asserts that the app, if it is running, quits cleanly; then removes the home folder. */
void rk_driver_free(RkDriver *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RkDriver, rk_driver_free)

/* For the next launch. `value` is GVariant text: "'expert'", "12", "true". Animations are off
 * unless "animations" is set. */
void rk_driver_set(RkDriver *self, const char *key, const char *value);
void rk_driver_setenv(RkDriver *self, const char *name, const char *value);

/* For the next launch: makes `record` the saved game of its mode. */
void rk_driver_put(RkDriver *self, const RkRecord *record);

/* The path of a file in the app's data folder. */
char *rk_driver_data_path(RkDriver *self, const char *name);

/* Starts the app, and waits for its window. */
void rk_driver_launch(RkDriver *self, const char *arguments);

/* Starts any command in the app's place, and returns the monotonic time at which it did. */
gint64 rk_driver_spawn(RkDriver *self, const char *command);

/* Runs a second copy to its end, and returns its exit status. `errors` may be NULL. */
int rk_driver_run_another(RkDriver *self, const char *arguments, char **errors);

/* Sends a signal (0: none) and waits for the end, which unless it was SIGKILL has to be clean. */
void rk_driver_stop(RkDriver *self, int signal);

/* Polls until `condition` holds, checking that the app lives. */
typedef gboolean (*RkCondition)(RkDriver *self, gpointer data);
void rk_driver_until(RkDriver *self, const char *what, RkCondition condition, gpointer data);

/* A condition: the app has taken its name on the session bus. */
gboolean rk_driver_is_on_bus(RkDriver *self, gpointer unused);

/* Activates an action of the window over D-Bus, such as "mode::weigh", and returns once it ran. */
void rk_driver_activate(RkDriver *self, const char *action);

/* What is saved for a mode right now, or NULL. */
RkRecord *rk_driver_read_saved(RkDriver *self, const char *mode);

/* The saved game of a mode, once it has exactly that many moves played. */
RkRecord *rk_driver_saved(RkDriver *self, const char *mode, int n_played);
void rk_driver_expect_moves(RkDriver *self, const char *mode, int n_played);

/* Without waiting; NULL if there is none. */
RkNode *rk_driver_peek(RkDriver *self, const char *name);

RkNode *rk_driver_find(RkDriver *self, const char *name);
void rk_driver_expect(RkDriver *self, const char *name);
void rk_driver_expect_gone(RkDriver *self, const char *name);
void rk_driver_expect_state(RkDriver *self, const char *name, AtspiStateType state,
                            gboolean present);

/* Any name at all that contains `text`. */
void rk_driver_expect_text(RkDriver *self, const char *text);

char *rk_driver_status(RkDriver *self);
void rk_driver_expect_status(RkDriver *self, const char *text); /* anywhere in the status line */

/* On the screen, once it is enabled and has stopped moving. */
RkExtents rk_driver_extents(RkDriver *self, const char *name);
RkScreenPoint rk_driver_center(RkDriver *self, const char *name);

void rk_driver_click(RkDriver *self, const char *name);
void rk_driver_drag(RkDriver *self, const char *from, const char *to);

/* Through the accessibility tree alone. GTK acts on a button a moment later, so wait for the
 * effect before the next one. */
void rk_driver_act(RkDriver *self, const char *name);
void rk_driver_set_text(RkDriver *self, const char *name, const char *text);
