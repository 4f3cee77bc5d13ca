#include "model/balance/scale.h"

#include <assert.h>
#include <math.h>

#include "model/balance/refusals.h"

#define DEGREES_PER_RADIAN 57.29577951308232

RkScale rk_scale_of_wholes(int left, int right, int arm) {
  return (RkScale){{left * RK_DECIMAL_ONE, right * RK_DECIMAL_ONE, arm * RK_DECIMAL_ONE}};
}

RkRefusal rk_scale_check_part(RkScalePart part, RkDecimal value) {
  assert((unsigned)part < RK_N_SCALE_PARTS);
  if (part == RK_SCALE_ARM)
    return value > 0 ? RK_OK : &rk_refused_no_arm;
  return value >= 0 ? RK_OK : &rk_refused_negative_weight;
}

static RkDecimal surplus_on_right(const RkScale *scale) {
  return scale->parts[RK_SCALE_RIGHT] - scale->parts[RK_SCALE_LEFT];
}

double rk_scale_angle(const RkScale *scale) {
  return atan2((double)surplus_on_right(scale), (double)scale->parts[RK_SCALE_ARM]) *
         DEGREES_PER_RADIAN;
}

double rk_scale_beam_angle(const RkScale *scale) {
  return fmax(-RK_SCALE_LIMIT, fmin(RK_SCALE_LIMIT, rk_scale_angle(scale)));
}

RkDecimal rk_scale_shortest_arm(const RkScale *scale) {
  const RkDecimal surplus = surplus_on_right(scale);
  return surplus < 0 ? -surplus : surplus;
}

bool rk_scale_is_drawable(const RkScale *scale) {
  return rk_scale_shortest_arm(scale) <= scale->parts[RK_SCALE_ARM];
}

RkReading rk_scale_read(const RkScale *scale) {
  const RkDecimal surplus = surplus_on_right(scale);
  return (RkReading){
      .tilt = (RkTilt)((surplus > 0) - (surplus < 0)),
      .mark = (int)lround(fabs(rk_scale_beam_angle(scale)) * RK_DIAL_MARKS / RK_SCALE_LIMIT),
  };
}

double rk_scale_mark_surplus(int mark) {
  assert(mark >= 0 && mark <= RK_DIAL_MARKS);
  return RK_SCALE_USUAL_ARM * tan(mark * RK_SCALE_LIMIT / RK_DIAL_MARKS / DEGREES_PER_RADIAN);
}
