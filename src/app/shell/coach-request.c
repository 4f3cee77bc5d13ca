#include "app/shell/coach-request.h"

#include "app/common/system/settings.h"

#define WANTED_KEY "coach"
#define GAME_KEY "coached-game"

void rk_coach_request_set(gboolean wanted) {
  g_settings_set_boolean(rk_settings(), WANTED_KEY, wanted);
}

static char *identify_game(RkGameView *view) {
  RkSession *session = rk_game_view_get_session(view);
  const guint64 seed = session != NULL ? rk_session_get_game(session)->seed : 0;
  return g_strdup_printf("%s %" G_GUINT64_FORMAT, rk_game_view_get_mode(view)->id, seed);
}

void rk_coach_request_expire(void) {
  g_autofree char *coached = g_settings_get_string(rk_settings(), GAME_KEY);
  if (coached[0] == '\0')
    return;
  if (g_settings_get_boolean(rk_settings(), WANTED_KEY))
    rk_coach_request_set(FALSE);
  g_settings_reset(rk_settings(), GAME_KEY);
}

gboolean rk_coach_request_follow(RkGameView *view) {
  g_autofree char *coached = g_settings_get_string(rk_settings(), GAME_KEY);
  g_autofree char *on_show = identify_game(view);
  const gboolean holds = g_settings_get_boolean(rk_settings(), WANTED_KEY) &&
                         (coached[0] == '\0' || g_str_equal(coached, on_show));
  if (!holds)
    rk_coach_request_expire();
  else if (coached[0] == '\0')
    g_settings_set_string(rk_settings(), GAME_KEY, on_show);
  return holds;
}
