/* The strategy that Croucher and Smyth published in 1976 with their Canola program. */
#pragma once

#include "model/solver/secrets.h"

RkCode rk_canola_guess(const RkCodePosition *position, RkSecrets secrets);
