/* Records to and from the bytes of a file. */
#pragma once

#include <glib.h>

#include "model/formats/record-text.h"

#define RK_RECORD_SUFFIX ".reckoner"

/* The bytes own the text from then on. */
GBytes *rk_bytes_from_text(RkText text);

GBytes *rk_record_to_bytes(const RkRecord *record);

/* An RkRecord, or NULL and a translated reason that names the line. `game` is the RkGame that it
 * has to be of, or NULL for any. */
gpointer rk_record_from_bytes(GBytes *bytes, gconstpointer game, char **reason);
