#include "model/balance/refusals.h"

const RkReason rk_refused_negative_weight = {N_("A weight has to be 0 or more.")};
const RkReason rk_refused_no_arm = {N_("The arm has to be longer than 0.")};
const RkReason rk_refused_weight_out_of_range = {N_("The hidden weight is from 10 to 99.")};
const RkReason rk_refused_weight_tried = {N_("You have already tried that weight.")};
