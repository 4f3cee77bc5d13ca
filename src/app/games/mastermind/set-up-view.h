/* Set Up for the three Mastermind games: the secret, and then any rows that are already played. */
#pragma once

#include <glib-object.h>

GType rk_code_set_up_view_get_type(void);
