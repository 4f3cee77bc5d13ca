/* A key press as a game sees it, whatever the keyboard layout. */
#pragma once

#include <gtk/gtk.h>

#define RK_NO_DIGIT (-1)

typedef struct {
  guint keyval; /* keypad Enter and Delete come as GDK_KEY_Return and GDK_KEY_Delete */
  int digit;    /* from the top row (AZERTY's too), the keypad or any script; or RK_NO_DIGIT */
  char letter;  /* 'a' to 'z', by the key's place under a layout that is not Latin; or 0 */
} RkKey;

RkKey rk_key_from_event(GdkEvent *event);

/* The keyval to match shortcuts against: the digit or letter above, or else, under a layout that is
 * not Latin, the comma or slash that a US keyboard has on that key. */
guint rk_key_for_shortcuts(GdkEvent *event);
