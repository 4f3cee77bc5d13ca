#include "app/keys.h"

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

/* When no Latin layout is installed at all: the US letters, by where X11 and Wayland put them. */
static char letter_by_place(guint keycode) {
#if defined(G_OS_UNIX) && !defined(__APPLE__)
  static const char places[] = "qwertyuiop\0\0\0\0asdfghjkl\0\0\0\0\0zxcvbnm";
  const guint q_keycode = 24;
  if (keycode >= q_keycode && keycode - q_keycode < sizeof places)
    return places[keycode - q_keycode];
#endif
  return 0;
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
  if (key.digit == RK_NO_DIGIT && key.letter == 0 && g_unichar_isalpha(character))
    key.letter = letter_by_place(keycode);
  return key;
}
