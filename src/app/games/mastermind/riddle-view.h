/* Set Up for Puzzles: the player enters the rows of a riddle from elsewhere, with their scores. */
#pragma once

#include <glib-object.h>

GType rk_riddle_view_get_type(void);
