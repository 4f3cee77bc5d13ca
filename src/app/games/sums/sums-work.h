/* A million sums take longer than a frame, so they are worked out on another thread. */
#pragma once

#include <gtk/gtk.h>

#include "model/sums/sum-table.h"

/* `ready` takes the table. It is not called once `owner` is gone. */
typedef void (*RkTableReady)(gpointer owner, RkSumTable *table);
void rk_sums_work_out(const RkAddends *addends, gpointer owner, RkTableReady ready);

/* Puts the sums on the clipboard, and says so. */
void rk_sums_copy(GtkWidget *view, const RkAddends *addends, gboolean as_csv,
                  GCancellable *cancellable);
