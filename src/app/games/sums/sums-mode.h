/* Sums, the tool of the High Rollers tab. */
#pragma once

#include "app/common/play/mode.h"

extern const RkMode rk_sums_mode;

GType rk_sums_view_get_type(void);
