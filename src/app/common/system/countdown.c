#include "app/common/system/countdown.h"

#include "app/common/system/pause.h"

struct _RkCountdown {
  GObject parent_instance;
  double seconds;
  GSourceOnceFunc ended;
  gpointer data;
  GTimer *waited;
  guint timer; /* 0 while paused */
};

G_DEFINE_FINAL_TYPE(RkCountdown, rk_countdown, G_TYPE_OBJECT)

static double seconds_left(RkCountdown *self) {
  return MAX(0, self->seconds - g_timer_elapsed(self->waited, NULL));
}

double rk_countdown_get_left(RkCountdown *self) {
  return self->seconds > 0 ? seconds_left(self) / self->seconds : 0;
}

static void end(gpointer data) {
  RkCountdown *self = data;
  self->timer = 0;
  self->ended(self->data);
}

static void follow_pause(RkCountdown *self) {
  g_clear_handle_id(&self->timer, g_source_remove);
  if (rk_is_paused()) {
    g_timer_stop(self->waited);
    return;
  }
  if (!g_timer_is_active(self->waited))
    g_timer_continue(self->waited);
  self->timer = g_timeout_add_once((guint)(seconds_left(self) * 1000), end, self);
}

RkCountdown *rk_countdown_new(double seconds, GSourceOnceFunc ended, gpointer data) {
  g_return_val_if_fail(seconds >= 0 && ended != NULL, NULL);
  RkCountdown *self = g_object_new(RK_TYPE_COUNTDOWN, NULL);
  self->seconds = seconds;
  self->ended = ended;
  self->data = data;
  rk_pause_watch(self, G_CALLBACK(follow_pause));
  follow_pause(self);
  return self;
}

static void rk_countdown_finalize(GObject *object) {
  RkCountdown *self = RK_COUNTDOWN(object);
  g_clear_handle_id(&self->timer, g_source_remove);
  g_timer_destroy(self->waited);
  G_OBJECT_CLASS(rk_countdown_parent_class)->finalize(object);
}

static void rk_countdown_class_init(RkCountdownClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = rk_countdown_finalize;
}

static void rk_countdown_init(RkCountdown *self) {
  self->waited = g_timer_new();
}
