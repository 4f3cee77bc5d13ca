/* Entries for numbers, which model/typed/typed.h then reads. */
#pragma once

#include <gtk/gtk.h>

#include "model/typed/typed.h"

/* The seconds to wait before text that may be only half typed is called wrong. */
#define RK_TYPING_PATIENCE 0.8

/* The decimal mark of the player's language. */
RkHabit rk_habit(void);

/* The top row gives digits even where the layout wants Shift for them, as AZERTY does. In an entry
 * for a list, the keys for a minus and for brackets stay what they are. */
GtkEntry *rk_number_entry_new(const char *name, gboolean is_list);

RkSpan rk_number_entry_text(GtkEntry *entry);

/* Underlines `fault`, a part of the entry's text. NULL takes the mark away. */
void rk_number_entry_mark(GtkEntry *entry, const RkSpan *fault);

typedef void (*RkStepFunc)(gpointer owner, GtkEntry *entry, int steps);

/* The entry between two buttons, left to right in every language. They and the Up, Down and Page
 * keys call `step`. */
GtkWidget *rk_stepper_new(GtkEntry *entry, const char *less, const char *more, RkStepFunc step,
                          gpointer owner);

/* How many steps a key asks for, or 0. */
int rk_steps_for_key(guint keyval);
