#include "app/common/sound/speaker.h"

#include "app/common/sound/mixer.h"
#include "app/common/system/environment.h"

#define LOG_LEVEL_VARIABLE "ALSOFT_LOGLEVEL"
#define MOST_WAITING RK_N_VOICES
#define LONGEST_FAREWELL_SECONDS 5 /* a device that hangs must not keep the program from ending */

const RkSpeakerTimes rk_usual_speaker_times = {
    .idle_seconds = 4, .stale_seconds = 0.5, .retry_seconds = 3};

typedef struct {
  RkSound sound;
  int variant;
  double gain;
  gint64 stale_at;
} Request;

/* What the two threads share. Each holds a reference. */
typedef struct {
  RkSpeakerTimes times;
  GMutex lock;
  GCond changed;
  Request waiting[MOST_WAITING];
  int n_waiting;
  gboolean should_hush, should_end, has_ended;
} Mailbox;

/* The main thread's. */
static Mailbox *mailbox;
static GThread *thread;
static int variants[RK_N_SOUNDS];

static gint64 seconds_from_now(double seconds) {
  return g_get_monotonic_time() + (gint64)(seconds * G_USEC_PER_SEC);
}

static void clear_mailbox(gpointer data) {
  Mailbox *box = data;
  g_mutex_clear(&box->lock);
  g_cond_clear(&box->changed);
}

/* The rest of the thread's state, which needs no lock. */
typedef struct {
  RkMixer *mixer; /* NULL while the device is closed */
  gint64 close_at, retry_at;
} Output;

static void take_back_log_level(gpointer unused) {
  rk_environment_take_back(LOG_LEVEL_VARIABLE);
}

static RkMixer *open_default_device(void) {
  /* Placing sounds around a head would only colour them, and takes time and memory. */
  static const ALCint attributes[] = {ALC_HRTF_SOFT, ALC_FALSE, 0};
  ALCdevice *device = rk_openal() != NULL ? rk_openal()->alcOpenDevice(NULL) : NULL;
  return device != NULL ? rk_mixer_new(device, attributes) : NULL;
}

static void connect_output(Output *output, const RkSpeakerTimes *times) {
  if (output->mixer != NULL && !rk_mixer_is_connected(output->mixer))
    g_clear_pointer(&output->mixer, rk_mixer_free);
  if (output->mixer == NULL && g_get_monotonic_time() >= output->retry_at) {
    output->mixer = open_default_device();
    if (output->retry_at == 0)
      g_idle_add_once(take_back_log_level, NULL);
    output->retry_at = seconds_from_now(output->mixer == NULL ? times->retry_seconds : 0);
  }
  output->close_at = seconds_from_now(times->idle_seconds);
}

typedef enum {
  CHORE_PLAY,
  CHORE_HUSH,
  CHORE_CLOSE,
  CHORE_END,
} Chore;

static Chore wait_for_chore(Mailbox *box, const Output *output) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&box->lock);
  while (!box->should_end && !box->should_hush && box->n_waiting == 0) {
    if (output->mixer == NULL)
      g_cond_wait(&box->changed, &box->lock);
    else if (!g_cond_wait_until(&box->changed, &box->lock, output->close_at))
      return CHORE_CLOSE;
  }
  const Chore chore = box->should_end ? CHORE_END : box->should_hush ? CHORE_HUSH : CHORE_PLAY;
  box->should_hush = FALSE;
  return chore;
}

static void drop_first(Mailbox *box) {
  box->n_waiting--;
  memmove(box->waiting, box->waiting + 1, (size_t)box->n_waiting * sizeof *box->waiting);
}

/* A hush that is due comes first, or it would end a sound that was asked for after it. */
static gboolean take_request(Mailbox *box, Request *request) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&box->lock);
  if (box->n_waiting == 0 || box->should_hush)
    return FALSE;
  *request = box->waiting[0];
  drop_first(box);
  return TRUE;
}

/* The request is taken only once the device is open, since it may be called off meanwhile. */
static void play_next(Mailbox *box, Output *output) {
  Request request;
  connect_output(output, &box->times);
  if (take_request(box, &request) && output->mixer != NULL &&
      g_get_monotonic_time() < request.stale_at)
    rk_mixer_play(output->mixer, request.sound, request.variant, request.gain);
}

static gpointer run(gpointer data) {
  Mailbox *box = data;
  Output output = {0};
  Chore chore;
  do {
    chore = wait_for_chore(box, &output);
    if (chore == CHORE_PLAY)
      play_next(box, &output);
    else if (chore != CHORE_HUSH)
      g_clear_pointer(&output.mixer, rk_mixer_free);
    else if (output.mixer != NULL)
      rk_mixer_hush(output.mixer);
  } while (chore != CHORE_END);

  g_mutex_lock(&box->lock);
  box->has_ended = TRUE;
  g_cond_broadcast(&box->changed);
  g_mutex_unlock(&box->lock);
  g_atomic_rc_box_release_full(box, clear_mailbox);
  return NULL;
}

static void start_thread(void) {
  /* The library would report a missing device on standard error. It reads this as it starts. */
  if (g_getenv(LOG_LEVEL_VARIABLE) == NULL)
    rk_environment_lend(LOG_LEVEL_VARIABLE, "0");
  thread = g_thread_new("speaker", run, g_atomic_rc_box_acquire(mailbox));
}

void rk_speaker_switch_on(const RkSpeakerTimes *times) {
  g_return_if_fail(times != NULL && mailbox == NULL);
  mailbox = g_atomic_rc_box_new0(Mailbox);
  mailbox->times = *times;
  g_mutex_init(&mailbox->lock);
  g_cond_init(&mailbox->changed);
}

static gboolean ask_thread_to_end(void) {
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mailbox->lock);
  const gint64 deadline = seconds_from_now(LONGEST_FAREWELL_SECONDS);
  mailbox->should_end = TRUE;
  g_cond_broadcast(&mailbox->changed);
  while (!mailbox->has_ended)
    if (!g_cond_wait_until(&mailbox->changed, &mailbox->lock, deadline))
      break;
  return mailbox->has_ended;
}

void rk_speaker_switch_off(void) {
  g_return_if_fail(mailbox != NULL);
  if (thread != NULL && ask_thread_to_end())
    g_thread_join(g_steal_pointer(&thread));
  g_clear_pointer(&thread, g_thread_unref);
  g_atomic_rc_box_release_full(g_steal_pointer(&mailbox), clear_mailbox);
}

void rk_speaker_play(RkSound sound, double gain) {
  g_return_if_fail(sound < RK_N_SOUNDS && gain >= 0 && gain <= 1);
  if (mailbox == NULL)
    return;
  if (thread == NULL)
    start_thread();
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mailbox->lock);
  if (mailbox->n_waiting == MOST_WAITING)
    drop_first(mailbox);
  mailbox->waiting[mailbox->n_waiting++] =
      (Request){sound, variants[sound], gain, seconds_from_now(mailbox->times.stale_seconds)};
  variants[sound] = (variants[sound] + 1) % RK_N_VARIANTS;
  g_cond_broadcast(&mailbox->changed);
}

void rk_speaker_hush(void) {
  if (thread == NULL)
    return;
  G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&mailbox->lock);
  mailbox->n_waiting = 0;
  mailbox->should_hush = TRUE;
  g_cond_broadcast(&mailbox->changed);
}
