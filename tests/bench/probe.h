/* Notes what a program's frame clock does. */
#pragma once

#include <gio/gio.h>

typedef enum {
  RK_PROBE_FRAME,   /* the main window animated, laid out, painted and handed over a frame */
  RK_PROBE_INPUT,   /* a key went down, or a button came up */
  RK_PROBE_FIGURES, /* a dialog painted a frame with its figures in it */
} RkProbeKind;

typedef struct {
  RkProbeKind kind;
  gint64 start; /* on the monotonic clock */
  gint64 end;
  gint64 work; /* of a frame: the main thread's CPU time */
} RkProbeEvent;

/* Runs the application, and then writes an array of events to the file $RK_PROBE. */
int rk_probe_run(GApplication *application, int argc, char **argv);
