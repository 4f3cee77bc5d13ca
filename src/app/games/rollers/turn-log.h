/* The last few turns of a dice game, to be read back. */
#pragma once

#include <gtk/gtk.h>

#include "model/record.h"

#define RK_TURNS_IN_LOG 8

/* Adds a sentence or two on the last move that the record has played. */
typedef void (*RkRecount)(const RkRecord *record, GString *text);

/* A paragraph for each turn, which ends on a clear or with the board; the latest is first. */
GStrv rk_turn_log_recount(const RkRecord *record, RkRecount recount);

/* Shows them in a popover at `button`, which is inside `parent`. Play waits meanwhile. */
void rk_turn_log_show(GtkWidget *parent, GtkWidget *button, GStrv turns);
