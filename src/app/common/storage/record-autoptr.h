/* g_autoptr() for records, which the model cannot declare because it has no GLib. */
#pragma once

#include <glib.h>

#include "model/record.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RkRecord, rk_record_free)
