/* Results for a spreadsheet: RFC 4180, a row for each game. */
#pragma once

#include "model/history/results.h"

RkText rk_results_csv(const RkResults *results);
