/* The modes of the Balance tab. */
#pragma once

#include "app/common/play/mode.h"

extern const RkMode rk_high_low_mode;
extern const RkMode rk_weigh_mode;

GType rk_high_low_view_get_type(void);
GType rk_high_low_set_up_get_type(void);
GType rk_weigh_view_get_type(void);
