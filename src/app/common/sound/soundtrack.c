#include "app/common/sound/soundtrack.h"

#include <math.h>

#include "app/common/sound/speaker.h"
#include "app/common/system/pause.h"
#include "app/common/system/settings.h"
#include "app/common/system/style.h"

/* With animations off. The first wait keeps a held key or a dragged slider from chattering. */
#define STILL_LEAD_SECONDS 0.04
#define STILL_GAP_SECONDS 0.16

typedef struct {
  gint64 time;
  RkSound sound;
  double gain;
} Entry;

struct _RkSoundtrack {
  GObject parent_instance;
  GArray *waiting; /* of Entry, the earliest first */
  guint timer;
  gboolean has_sounded; /* since it was last silenced */
};

G_DEFINE_FINAL_TYPE(RkSoundtrack, rk_soundtrack, G_TYPE_OBJECT)

void rk_beats_add(RkBeats *beats, RkBeat beat) {
  g_return_if_fail(beats != NULL && beats->count < RK_MAX_BEATS);
  g_return_if_fail(beat.sound < RK_N_SOUNDS && beat.delay >= 0 && beat.softer >= 0);
  beats->items[beats->count++] = beat;
}

static Entry *entry_at(RkSoundtrack *self, guint index) {
  return &g_array_index(self->waiting, Entry, index);
}

static gboolean must_be_silent(void) {
  return rk_is_paused() || g_settings_get_boolean(rk_settings(), RK_MUTE_KEY);
}

static void set_timer(RkSoundtrack *self);

static gboolean play_what_is_due(gpointer data) {
  RkSoundtrack *self = data;
  self->timer = 0;
  while (self->waiting->len > 0 && entry_at(self, 0)->time <= g_get_monotonic_time()) {
    rk_speaker_play(entry_at(self, 0)->sound, entry_at(self, 0)->gain);
    g_array_remove_index(self->waiting, 0);
    self->has_sounded = TRUE;
  }
  set_timer(self);
  return G_SOURCE_REMOVE;
}

static void set_timer(RkSoundtrack *self) {
  g_clear_handle_id(&self->timer, g_source_remove);
  if (self->waiting->len == 0)
    return;
  const gint64 microseconds = MAX(0, entry_at(self, 0)->time - g_get_monotonic_time());
  self->timer = g_timeout_add((guint)((microseconds + 999) / 1000), play_what_is_due, self);
}

/* FALSE if the ending that waits is at least as great. */
static gboolean make_way_for_ending(RkSoundtrack *self, RkSound ending) {
  for (guint i = 0; i < self->waiting->len; i++) {
    if (entry_at(self, i)->sound >= ending)
      return FALSE;
    if (entry_at(self, i)->sound >= RK_FIRST_ENDING) {
      g_array_remove_index(self->waiting, i);
      break;
    }
  }
  return TRUE;
}

static gboolean is_waiting(RkSoundtrack *self, RkSound sound) {
  for (guint i = 0; i < self->waiting->len; i++)
    if (entry_at(self, i)->sound == sound)
      return TRUE;
  return FALSE;
}

static void insert(RkSoundtrack *self, RkBeat beat, gint64 now) {
  if (beat.sound >= RK_FIRST_ENDING && !make_way_for_ending(self, beat.sound))
    return;
  const Entry entry = {now + (gint64)(beat.delay * G_USEC_PER_SEC), beat.sound,
                       pow(10, -beat.softer / 20)};
  guint place = self->waiting->len;
  while (place > 0 && entry_at(self, place - 1)->time > entry.time)
    place--;
  g_array_insert_val(self->waiting, place, entry);
}

void rk_soundtrack_add(RkSoundtrack *self, const RkBeats *beats) {
  g_return_if_fail(RK_IS_SOUNDTRACK(self) && beats != NULL);
  if (beats->count == 0 || must_be_silent())
    return;
  const gint64 now = g_get_monotonic_time();
  RkBeat last = beats->items[beats->count - 1];
  if (rk_style_animates()) {
    for (int i = 0; i < beats->count; i++)
      insert(self, beats->items[i], now);
  } else if (!is_waiting(self, last.sound)) {
    last.delay = STILL_LEAD_SECONDS + STILL_GAP_SECONDS * self->waiting->len;
    insert(self, last, now);
  }
  set_timer(self);
}

void rk_soundtrack_hurry(RkSoundtrack *self) {
  g_return_if_fail(RK_IS_SOUNDTRACK(self));
  if (self->waiting->len == 0)
    return;
  g_array_remove_range(self->waiting, 0, self->waiting->len - 1);
  entry_at(self, 0)->time = g_get_monotonic_time();
  set_timer(self);
}

void rk_soundtrack_clear(RkSoundtrack *self) {
  g_return_if_fail(RK_IS_SOUNDTRACK(self));
  g_array_set_size(self->waiting, 0);
  set_timer(self);
}

void rk_soundtrack_silence(RkSoundtrack *self) {
  g_return_if_fail(RK_IS_SOUNDTRACK(self));
  rk_soundtrack_clear(self);
  if (self->has_sounded)
    rk_speaker_hush();
  self->has_sounded = FALSE;
}

gboolean rk_soundtrack_is_waiting(RkSoundtrack *self) {
  g_return_val_if_fail(RK_IS_SOUNDTRACK(self), FALSE);
  return self->waiting->len > 0;
}

static void silence_if_need_be(RkSoundtrack *self) {
  if (must_be_silent())
    rk_soundtrack_silence(self);
}

RkSoundtrack *rk_soundtrack_new(void) {
  RkSoundtrack *self = g_object_new(RK_TYPE_SOUNDTRACK, NULL);
  rk_pause_watch(self, G_CALLBACK(silence_if_need_be));
  g_signal_connect_object(rk_settings(), "changed::" RK_MUTE_KEY, G_CALLBACK(silence_if_need_be),
                          self, G_CONNECT_SWAPPED);
  return self;
}

static void rk_soundtrack_finalize(GObject *object) {
  RkSoundtrack *self = RK_SOUNDTRACK(object);
  g_clear_handle_id(&self->timer, g_source_remove);
  g_array_unref(self->waiting);
  G_OBJECT_CLASS(rk_soundtrack_parent_class)->finalize(object);
}

static void rk_soundtrack_class_init(RkSoundtrackClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = rk_soundtrack_finalize;
}

static void rk_soundtrack_init(RkSoundtrack *self) {
  self->waiting = g_array_new(FALSE, FALSE, sizeof(Entry));
}
