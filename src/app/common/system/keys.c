#include "app/common/system/keys.h"

#include "model/unicode.h"

static int digit_of(guint keyval) {
  return rk_unicode_digit(gdk_keyval_to_unicode(keyval));
}

static char letter_of(guint keyval) {
  const guint lower = gdk_keyval_to_lower(keyval);
  return (char)(lower >= GDK_KEY_a && lower <= GDK_KEY_z ? lower : 0);
}

static guint plain_keyval(guint keyval) {
  switch (keyval) {
  case GDK_KEY_KP_Enter:
  case GDK_KEY_ISO_Enter:
  case GDK_KEY_Linefeed:
    return GDK_KEY_Return;
  case GDK_KEY_KP_Delete:
    return GDK_KEY_Delete;
  case GDK_KEY_KP_Space:
    return GDK_KEY_space;
  default:
    return keyval;
  }
}

/* What a US keyboard has on that key, among letters and the marks of shortcuts; or 0. */
static guint keyval_by_place(guint keycode) {
#if defined(G_OS_WIN32)
  /* Its key codes are the capital letters themselves. */
  return keycode >= 'A' && keycode <= 'Z' ? gdk_keyval_to_lower(keycode) : 0;
#elif defined(__APPLE__)
  return 0;
#else
  static const char places[] = "qwertyuiop\0\0\0\0asdfghjkl\0\0\0\0\0zxcvbnm,./";
  const guint q_keycode = 24;
  return keycode >= q_keycode && keycode - q_keycode < sizeof places
             ? (guint)places[keycode - q_keycode]
             : 0;
#endif
}

/* Whether some installed layout has it without Shift. */
static gboolean is_on_keyboard(GdkDisplay *display, guint keyval) {
  g_autofree GdkKeymapKey *places = NULL;
  int count = 0;
  gdk_display_map_keyval(display, keyval, &places, &count);
  for (int i = 0; i < count; i++)
    if (places[i].level == 0)
      return TRUE;
  return FALSE;
}

RkKey rk_key_from_event(GdkEvent *event) {
  const guint keyval = gdk_key_event_get_keyval(event);
  const guint keycode = gdk_key_event_get_keycode(event);
  RkKey key = {plain_keyval(keyval), digit_of(keyval), letter_of(keyval)};
  const gunichar character = gdk_keyval_to_unicode(keyval);
  if (key.digit != RK_NO_DIGIT || key.letter != 0 || !g_unichar_isgraph(character))
    return key;

  /* The key typed something else: see what it gives with or without Shift, or in another layout. */
  g_autofree GdkKeymapKey *places = NULL;
  g_autofree guint *keyvals = NULL;
  int count = 0;
  gdk_display_map_keycode(gdk_event_get_display(event), keycode, &places, &keyvals, &count);
  for (int i = 0; i < count; i++) {
    if (places[i].level <= 1 && digit_of(keyvals[i]) != RK_NO_DIGIT)
      key.digit = digit_of(keyvals[i]);
    if (places[i].level == 0 && key.letter == 0 && g_unichar_isalpha(character))
      key.letter = letter_of(keyvals[i]);
  }
  /* Greek and Hebrew have punctuation where Q is, and Thai and Hindi have marks among the letters.
   */
  const char by_place = letter_of(keyval_by_place(keycode));
  if (key.digit == RK_NO_DIGIT && key.letter == 0 && by_place != 0 &&
      (g_unichar_isalpha(character) ||
       !is_on_keyboard(gdk_event_get_display(event), (guint)by_place)))
    key.letter = by_place;
  return key;
}

guint rk_key_for_shortcuts(GdkEvent *event) {
  const RkKey key = rk_key_from_event(event);
  if (key.digit != RK_NO_DIGIT)
    return GDK_KEY_0 + (guint)key.digit;
  if (key.letter != 0)
    return (guint)key.letter;
  const guint by_place = keyval_by_place(gdk_key_event_get_keycode(event));
  const gboolean is_latin = is_on_keyboard(gdk_event_get_display(event), GDK_KEY_z) &&
                            gdk_keyval_to_unicode(key.keyval) <= G_MAXINT8;
  return by_place != 0 && !is_latin ? by_place : key.keyval;
}
