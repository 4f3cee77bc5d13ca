#define _POSIX_C_SOURCE 200809L
#include "bench/probe.h"

#include <gtk/gtk.h>
#include <time.h>

static struct {
  GArray *events;
  gint64 frame_began;
  gint64 work_before;
  gboolean rendered;
} probe;

static gint64 work_so_far(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}

static void note(RkProbeKind kind, gint64 start) {
  const RkProbeEvent event = {kind, start, g_get_monotonic_time(),
                              work_so_far() - probe.work_before};
  g_array_append_val(probe.events, event);
}

static void on_frame_begun(void) {
  probe.frame_began = g_get_monotonic_time();
  probe.work_before = work_so_far();
  probe.rendered = FALSE;
}

static void on_paint(void) {
  probe.rendered = TRUE;
}

static void on_frame_ended(void) {
  if (probe.rendered)
    note(RK_PROBE_FRAME, probe.frame_began);
}

static gboolean on_event(GtkEventController *controller, GdkEvent *event) {
  const GdkEventType type = gdk_event_get_event_type(event);
  if (type == GDK_KEY_PRESS || type == GDK_BUTTON_RELEASE)
    note(RK_PROBE_INPUT, g_get_monotonic_time());
  return GDK_EVENT_PROPAGATE;
}

static gboolean has_headline(GtkWidget *widget) {
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
       child = gtk_widget_get_next_sibling(child))
    if (gtk_widget_has_css_class(child, "headline") || has_headline(child))
      return TRUE;
  return FALSE;
}

static void on_dialog_frame_ended(GtkWidget *dialog) {
  if (has_headline(dialog))
    note(RK_PROBE_FIGURES, g_get_monotonic_time());
}

static void watch_window(GtkWidget *window) {
  GdkFrameClock *clock = gtk_widget_get_frame_clock(window);
  if (!GTK_IS_APPLICATION_WINDOW(window)) {
    g_signal_connect_object(clock, "after-paint", G_CALLBACK(on_dialog_frame_ended), window,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    return;
  }
  g_signal_connect(clock, "before-paint", on_frame_begun, NULL);
  g_signal_connect(clock, "paint", on_paint, NULL);
  g_signal_connect_after(clock, "after-paint", on_frame_ended, NULL);
  GtkEventController *events = gtk_event_controller_legacy_new();
  gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
  g_signal_connect(events, "event", G_CALLBACK(on_event), NULL);
  gtk_widget_add_controller(window, events);
}

static void on_windows_changed(GListModel *windows, guint position, guint removed, guint added) {
  g_autoptr(GtkWidget) window = added > 0 ? g_list_model_get_item(windows, position) : NULL;
  if (window != NULL)
    g_signal_connect_after(window, "realize", G_CALLBACK(watch_window), NULL);
}

int rk_probe_run(GApplication *application, int argc, char **argv) {
  probe.events = g_array_new(FALSE, TRUE, sizeof(RkProbeEvent));
  g_signal_connect(gtk_window_get_toplevels(), "items-changed", G_CALLBACK(on_windows_changed),
                   NULL);
  const int status = g_application_run(application, argc, argv);
  g_file_set_contents(g_getenv("RK_PROBE"), probe.events->data,
                      (gssize)(probe.events->len * sizeof(RkProbeEvent)), NULL);
  return status;
}
