/* The view in which a puzzle is solved. */
#pragma once

#include <glib-object.h>

GType rk_puzzle_view_get_type(void);
