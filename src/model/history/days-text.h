/* The daily games as text, in the format of docs/file-formats.md. */
#pragma once

#include "model/formats/list-file.h"
#include "model/history/days.h"

#define RK_MAX_DAYS_BYTES ((size_t)24 * 1024 * 1024)

/* NULL, with `error` filled, if anything is wrong. */
RkDays *rk_days_read(RkSpan file, RkListError *error);
RkText rk_days_write(const RkDays *days);
