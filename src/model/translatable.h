/* Marks the model's texts for the translators. The model keeps the English, and the app looks it
 * up. These are GLib's own markers, spelt as <glib/gi18n.h> does so that both can be included. */
#pragma once

#define N_(String) (String)
#define NC_(Context, String) (String)

/* A text with a %d in it, as ngettext() takes it. */
typedef struct {
  const char *one;
  const char *other;
} RkPlural;

#define RK_PLURAL(one, other)                                                                      \
  { (one), (other) }
