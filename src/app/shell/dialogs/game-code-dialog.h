/* A dialog with the current game's code, and an entry for another. */
#pragma once

#include <gtk/gtk.h>

#include "model/record.h"

/* Called with the game of a code that was entered. `record` is taken. */
typedef void (*RkPlayRecord)(GtkWindow *parent, RkRecord *record);

/* `current` may be NULL. */
void rk_game_code_dialog_show(GtkWindow *parent, const RkRecord *current, RkPlayRecord play_record);
