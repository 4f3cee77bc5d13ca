#include "app/common/play/sessions.h"

struct RkSessions {
  GHashTable *by_mode;
};

RkSessions *rk_sessions_new(void) {
  RkSessions *self = g_new(RkSessions, 1);
  self->by_mode = g_hash_table_new_full(NULL, NULL, NULL, g_object_unref);
  return self;
}

void rk_sessions_free(RkSessions *self) {
  g_hash_table_unref(self->by_mode);
  g_free(self);
}

RkSession *rk_sessions_get(RkSessions *self, const RkMode *mode) {
  g_return_val_if_fail(self != NULL && mode != NULL, NULL);
  if (mode->game != NULL && !g_hash_table_contains(self->by_mode, mode))
    g_hash_table_insert(self->by_mode, (gpointer)mode, rk_session_new_saved(mode));
  return g_hash_table_lookup(self->by_mode, mode);
}
